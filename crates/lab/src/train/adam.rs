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

impl Step {
    /// Updates a value's running averages, and gives its next value. A gradient well below `epsilon` moves it less.
    #[inline(always)]
    pub fn take(self, value: f32, gradient: f32, [momentum, variance]: [&mut f32; 2], epsilon: f32) -> f32 {
        // The tiny constants keep idle averages out of the denormal range, where arithmetic is slow.
        *momentum = 0.9 * *momentum + 0.1 * gradient + 1e-25;
        *variance = 0.999 * *variance + 0.001 * gradient * gradient + 1e-25;
        let moved = value * (1.0 - self.rate * self.decay) - self.rate * *momentum / (variance.sqrt() + epsilon);
        moved.min(self.limit).max(-self.limit)
    }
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
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2+fma"))]
fn descend(parameters: &mut Parameters, step: Step) {
    let Parameters { values, gradients, momentum, variance } = parameters;
    for (((value, gradient), momentum), variance) in
        values.iter_mut().zip(gradients.iter_mut()).zip(momentum.iter_mut()).zip(variance.iter_mut())
    {
        *value = step.take(*value, *gradient, [momentum, variance], 1e-6);
        *gradient = 0.0;
    }
}

/// The learning rate at `progress` from 0 to 1: a short rise, then a straight fall to almost nothing.
pub fn scheduled_rate(peak: f32, progress: f32) -> f32 {
    peak * (0.02 + progress * 200.0).min(1.003 - progress)
}
