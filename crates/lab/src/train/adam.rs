use aligned_vec::AVec;
use multiversion::multiversion;

/// Numbers being fitted, with AdamW's running averages. Alignment keeps vector loads within one cache line.
pub struct Parameters {
    pub values: AVec<f32>,
    pub gradients: AVec<f32>,
    momentum: AVec<f32>,
    variance: AVec<f32>,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub rate: f32,
    pub decay: f32,
    /// Values are held to this size.
    pub limit: f32,
}

impl Parameters {
    pub fn new(values: Vec<f32>) -> Parameters {
        let (zeros, values) = (aligned_vec::avec![0.0; values.len()], AVec::from_slice(0, &values));
        Parameters { values, gradients: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    /// Moves the values against their gradients, and clears those.
    pub fn descend(&mut self, step: Step) {
        descend(self, step);
    }

    /// The running mean of each value's squared gradient.
    pub fn variance(&self) -> &[f32] {
        &self.variance
    }

    /// All that a checkpoint must hold.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        self.values.iter_mut().chain(self.momentum.iter_mut()).chain(self.variance.iter_mut())
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2+fma"))]
fn descend(parameters: &mut Parameters, step: Step) {
    let Parameters { values, gradients, momentum, variance } = parameters;
    for (((value, gradient), momentum), variance) in
        values.iter_mut().zip(gradients.iter_mut()).zip(momentum.iter_mut()).zip(variance.iter_mut())
    {
        // The tiny constants keep idle averages out of the denormal range, where arithmetic is slow.
        *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-25;
        *variance = 0.999 * *variance + 0.001 * *gradient * *gradient + 1e-25;
        let moved = *value * (1.0 - step.rate * step.decay) - step.rate * *momentum / (variance.sqrt() + 1e-6);
        *value = moved.min(step.limit).max(-step.limit);
        *gradient = 0.0;
    }
}

/// The learning rate at `progress` from 0 to 1: a short rise, then a straight fall to almost nothing.
pub fn scheduled_rate(peak: f32, progress: f32) -> f32 {
    peak * (0.02 + progress * 200.0).min(1.003 - progress)
}
