use outpost_engine::{Description, DescriptorSettings, SideDescription};
use outpost_rules::{Board, Color, Random, Role, Setup, Square};

fn describe(placement: &str) -> Description {
    DescriptorSettings::default().describe(&format!("{placement} w - -").parse::<Setup>().unwrap().board)
}

fn values(side: SideDescription) -> [f64; 7] {
    let SideDescription { material, mobility, king_safety, centre_control, hanging_material, .. } = side;
    [material, mobility, king_safety, centre_control, hanging_material, side.king_room, side.pawn_progress]
        .map(|share| share.value())
}

#[test]
fn the_start_is_described_by_its_plain_facts() {
    let start = describe("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
    assert_eq!(values(start.white), [39.0 / 103.0, 4.0 / 105.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn the_ends_of_each_scale_are_reached() {
    let full_army = describe("7k/8/8/8/8/8/QQQQQQQQ/RNBQKBNR");
    assert_eq!((full_army.white.material.value(), full_army.black.material.value()), (1.0, 0.0));
    assert_eq!(full_army.white.centre_control.value(), 1.0);
    assert_eq!(describe("R6k/R7/8/8/8/8/8/K7").black.king_safety.value(), 0.0);
    assert_eq!(describe("8/8/8/8/8/8/8/K7").white.king_room.value(), 1.0);
    assert_eq!(describe("8/PPPPPPPP/8/8/8/8/8/8").white.pawn_progress.value(), 1.0);
}

#[test]
fn a_piece_hangs_if_undefended_or_attacked_by_something_cheaper() {
    let hanging = |placement| describe(placement).white.hanging_material.value();
    assert_eq!(hanging("3r3k/8/8/8/3N4/8/8/K7"), 1.0);
    assert_eq!(hanging("3r3k/8/8/8/3N4/4P3/8/K7"), 0.0);
    assert_eq!(hanging("7k/8/8/2p5/3N4/4P3/8/K7"), 0.75);
    assert_eq!(hanging("8/8/8/2k5/3N4/4P3/8/K7"), 0.0);
}

#[test]
fn settings_change_the_calculation() {
    let mut settings = DescriptorSettings::default();
    (settings.points, settings.full_material) = ([1; 5], 30);
    assert_eq!(settings.describe(outpost_rules::Position::default().board()).black.material.value(), 0.5);
}

#[test]
fn any_board_is_described_within_bounds_and_alike_for_both_colours() {
    let mut random = Random::new(5);
    for _ in 0..2000 {
        let (mut board, mut swapped) = (Board::EMPTY, Board::EMPTY);
        for _ in 0..random.below(80) {
            let square = Square::new(random.below(64) as u8);
            let (role, color) = (*random.choose(&Role::ALL).unwrap(), *random.choose(&Color::ALL).unwrap());
            board.set(square, Some(role.of(color)));
            swapped.set(square.relative_to(Color::Black), Some(role.of(!color)));
        }
        let white = DescriptorSettings::default().describe(&board).white;
        assert!(values(white).iter().all(|value| (0.0..=1.0).contains(value)));
        assert_eq!(white, DescriptorSettings::default().describe(&swapped).black);
    }
}
