// The fixture that every spec shares must see an error wherever it is thrown.
import { expect, test } from "./site.js";

test("an uncaught error is noticed in the page, in a frame and in another browser's page", async ({ browser, faults, page }) => {
  const throwing = (name) => `<script>throw new Error('${name}')</script>`;
  await page.setContent(`${throwing("page")}<iframe srcdoc="${throwing("frame")}"></iframe>`);
  const other = await browser.newPage();
  await other.setContent(throwing("other"));
  await expect.poll(() => faults.toSorted()).toEqual(["frame", "other", "page"]);
  await other.close();
  faults.length = 0;
});
