use leptos::prelude::*;

/// A line through two values or more, ruled at multiples of `unit`.
///
/// Drawn in percentages, so that it stretches to any width without stretching its text.
pub fn graph(name: &str, curve: &[i32], unit: i32) -> impl IntoView + use<> {
    let ends = [curve.iter().min(), curve.iter().max()].map(|end| end.copied().unwrap_or_default().clamp(-9999, 9999));
    let step = ((ends[1] - ends[0]) / (4 * unit) + 1) * unit;
    let (low, high) = (
        ends[0].div_euclid(step) * step,
        ((ends[1] - 1).div_euclid(step) + 1).max(ends[0].div_euclid(step) + 1) * step,
    );
    let y = move |value: i32| 100.0 * (f64::from(high) - f64::from(value)) / f64::from(high - low);
    let x = |game: usize| 100.0 * game as f64 / (curve.len() - 1) as f64;
    let points: Vec<_> = curve.iter().enumerate().map(|(game, &value)| format!("{},{}", x(game), y(value))).collect();
    let rule = |value: i32| view! { <span prop:style=format!("top:{}%", y(value))>{value}</span> };
    let label = format!("{name} graph, from {} to {}", curve[0], curve[curve.len() - 1]);
    view! {
        <div class="graph" role="img" aria-label=label>
            {(low..=high).step_by(step as usize).map(rule).collect_view()}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polygon points=format!("0,100 {} 100,100", points.join(" ")) />
                <polyline points=points.join(" ") />
            </svg>
        </div>
    }
}
