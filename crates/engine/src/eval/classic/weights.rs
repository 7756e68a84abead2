pub(super) static WEIGHTS: [(i16, i16); super::FEATURE_COUNT] = {
    let mut w = [(0, 0); super::FEATURE_COUNT];
    w[0] = (100, 120); w[1] = (320, 320); w[2] = (330, 330); w[3] = (500, 530); w[4] = (950, 980);
    let mut i = 0;
    while i < 9 { w[super::features::KNIGHT_REACH + i] = (5 * i as i16, 5 * i as i16); w[super::features::BISHOP_REACH + i] = (4 * i as i16, 4 * i as i16); i += 1; }
    i = 0;
    while i < 8 { w[super::features::PASSED + i] = (5 * i as i16, 15 * i as i16); i += 1; }
    w[super::features::SHELTER] = (-25, 0);
    w
};
