use leptos::prelude::*;

/// What a graph measures.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The rules are at multiples of this.
    unit: i32,
    suffix: &'static str,
    /// No value can be higher, and so no rule is.
    ceiling: i32,
}

impl Scale {
    pub const RATING: Scale = Scale { unit: 50, suffix: "", ceiling: 10_000 };
    pub const PERCENT: Scale = Scale { unit: 5, suffix: "%", ceiling: 100 };

    /// About four evenly spaced values that enclose the curve, from the highest down.
    fn rules(self, curve: &[i32]) -> Vec<i32> {
        let bounded = || curve.iter().map(|value| *value.clamp(&-self.ceiling, &self.ceiling));
        let least = bounded().min().unwrap_or_default();
        let most = bounded().max().unwrap_or_default();
        let step = match ((most - least) / (4 * self.unit) + 1) * self.unit {
            // Such a step would not divide the ceiling, and the lowest rule could be below zero.
            step if self.ceiling % step != 0 && self.ceiling <= 100 => self.ceiling / 4,
            step => step,
        };
        let mut rules = vec![((most - 1).div_euclid(step) + 1).max(1) * step];
        while rules.len() < 2 || rules[rules.len() - 1] > least {
            rules.push(rules[rules.len() - 1] - step);
        }
        rules
    }
}

/// A line through two values or more. `ends` say when it starts and ends.
///
/// Drawn in percentages, so that it stretches to any width without stretching its text.
pub fn graph(name: &str, curve: &[i32], scale: Scale, ends: [String; 2]) -> impl IntoView + use<> {
    let rules = scale.rules(curve);
    let high = f64::from(rules[0]);
    let low = f64::from(rules[rules.len() - 1]);
    let y = move |value: i32| 100.0 * (high - f64::from(value)) / (high - low);
    let x = |game: usize| 100.0 * game as f64 / (curve.len() - 1) as f64;
    let points: Vec<_> = curve.iter().enumerate().map(|(game, &value)| format!("{},{}", x(game), y(value))).collect();
    let rule = |value: i32| view! { <span prop:style=format!("top:{}%", y(value))>{value}{scale.suffix}</span> };
    let label = format!("{name} graph, from {} to {}", curve[0], curve[curve.len() - 1]);
    view! {
        <div class="graph" role="img" aria-label=label>
            {rules.into_iter().map(rule).collect_view()}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polygon points=format!("0,100 {} 100,100", points.join(" ")) />
                <polyline points=points.join(" ") />
            </svg>
        </div>
        <div class="graph-ends">{ends.map(|end| view! { <small>{end}</small> })}</div>
    }
}

#[cfg(test)]
mod tests {
    use super::Scale;

    #[test]
    fn the_rules_of_percentages_enclose_them_and_stay_between_0_and_100() {
        for least in 0..=100 {
            for most in least..=100 {
                let rules = Scale::PERCENT.rules(&[least, most]);
                assert!((most..=100).contains(&rules[0]), "{rules:?}");
                assert!((0..=least).contains(&rules[rules.len() - 1]), "{rules:?}");
            }
        }
    }
}
