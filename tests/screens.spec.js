// Every screen, empty and full, at every size, in both themes and with large text. One page is resized throughout.
// With OUTPOST_SHOTS set to a folder, each is also photographed there.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { misfits, outOfView } from "./fit.js";
import { expect, test } from "./site.js";
import { inspectTour, TOURS } from "./tours.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SIZES = [
  { width: 320, height: 568, isTouch: true },
  // What a browser leaves of a common phone. Here feedback and the main action must be in view.
  { width: 390, height: 664, isTouch: true },
  { width: 768, height: 1024, isTouch: true },
  { width: 844, height: 390, isTouch: true },
  { width: 1280, height: 800, isTouch: false },
  { width: 1920, height: 1080, isTouch: false },
];
/** axe is slow, so it sees each theme at one width. */
const AXE_WIDTHS = { light: 1280, dark: 390 };

async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const result = await page.evaluate(() => window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }));
  return result.violations.flatMap(({ id, nodes }) => nodes.map((node) => `axe, ${id}: ${node.html}`));
}

async function photograph(page, name) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${process.env.OUTPOST_SHOTS}/${name}-${colorScheme}.png` });
  }
}

/** Gives each fault once, with the settings under which it shows. Longer words need only the tight sizes, and no axe. */
async function audit(page, tools, name, isTranslated) {
  const faults = new Map();
  for (const percent of [200, 100]) {
    await tools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
    for (const { width, height, isTouch } of SIZES) {
      if (percent === 200 && width > 1280) continue;
      if (isTranslated && !(percent === 200 ? [390] : [320, 390, 844, 1280]).includes(width)) continue;
      await tools.send("Emulation.setTouchEmulationEnabled", { enabled: isTouch });
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      // A theme changes only colours, so each size is laid out in one.
      const colorScheme = width === AXE_WIDTHS.dark ? "dark" : "light";
      await page.emulateMedia({ colorScheme });
      const found = await page.evaluate(misfits, isTouch);
      if (percent === 100 && !isTranslated && width === AXE_WIDTHS[colorScheme]) found.push(...(await violations(page)));
      if (percent === 100 && width === 390) found.push(...(await page.evaluate(outOfView)));
      const setting = `${width}-${percent}-${colorScheme}`;
      for (const fault of new Set(found)) faults.set(fault, [...(faults.get(fault) ?? []), setting]);
      if (process.env.OUTPOST_SHOTS && percent === 100) await photograph(page, `${name.replace(/\W/g, "_")}-${width}`);
    }
  }
  return [...faults].map(([fault, settings]) => `${name}: ${fault} (${settings.join(" ")})`);
}

test.use({ reducedMotion: "reduce" });

for (const tour of Object.keys(TOURS)) {
  test(`${tour} fit every size and pass axe`, async ({ context, page, site }) => {
    test.setTimeout(600_000);
    const tools = await context.newCDPSession(page);
    expect(await inspectTour(site, tour, (name) => audit(page, tools, name))).toEqual([]);
  });
}

for (const locale of ["de", "ru"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    for (const tour of Object.keys(TOURS)) {
      test(`${tour} fit`, async ({ context, page, site }) => {
        test.setTimeout(600_000);
        const tools = await context.newCDPSession(page);
        expect(await inspectTour(site, tour, (name) => audit(page, tools, `${locale}, ${name}`, true))).toEqual([]);
      });
    }
  });
}

test("the check of fit finds each kind of fault", async ({ page }) => {
  await page.setContent(`
    <style>button { width: 50px; height: 50px; white-space: nowrap }</style>
    <p style="width: 200vw">wide</p>
    <div class="page"><h1 style="width: 2em; overflow-wrap: anywhere">Openings</h1></div>
    <div style="height: 20px; overflow: hidden"><button>a</button></div>
    <div><button>b</button><button style="margin-left: -20px">c</button></div>
    <button style="height: 40px">d</button><button>a long label</button><button>ok</button>`);
  expect(await page.evaluate(misfits, true)).toEqual([
    "the page scrolls sideways",
    "the title is broken within “Openings”",
    "button. “a” is clipped",
    "button. “b” overlaps button. “c”",
    "button. “d” is a small target",
    "button. “a long label” is narrower than its text",
  ]);
});

test("the check of view finds feedback that is scrolled away, and an action under the fold", async ({ page }) => {
  await page.setContent(`<main><div class="panel">
    <p class="status">seen</p><div style="height: 30px; overflow: auto"><p class="feedback" style="height: 60px">cut</p></div>
    </div><button class="primary" style="margin-top: 200vh">far</button></main>`);
  expect(await page.evaluate(outOfView)).toEqual(["“cut” is out of view", "“far” is out of view"]);
});
