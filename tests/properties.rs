//! What holds whatever is played.
#![cfg(test)]

mod common;

use common::{any_line, any_play, seeded, state};
use fliperama::domain::map::MapGame;
use fliperama::domain::pet::PetGame;
use fliperama::shell::{GameKind, Machine, Status};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn gauges_stay_in_range(lines in vec(any_line(GameKind::Pet), 0..100)) {
        let mut game = PetGame::default();
        for line in lines {
            game.run(&line);
            let pet = game.pet();
            prop_assert!((0..=pet.energy_max()).contains(&pet.energy()));
            prop_assert!((0..=pet.satiety_max()).contains(&pet.satiety()));
            prop_assert!((0..=pet.cleanliness_max()).contains(&pet.cleanliness()));
            prop_assert_eq!(pet.is_alive(), pet.deaths().is_empty());
        }
    }

    #[test]
    fn the_trainer_stays_on_the_map(lines in vec(any_line(GameKind::Map), 0..100)) {
        let mut game = MapGame::default();
        for line in lines {
            game.run(&line);
            prop_assert!((0..game.map().width()).contains(&game.trainer().x()));
            prop_assert!((0..game.map().height()).contains(&game.trainer().y()));
        }
    }

    #[test]
    fn the_team_is_a_list_of_at_most_six(releases in vec(prop::option::weighted(0.3, 0_usize..8), 0..40)) {
        let (mut game, mut team) = (MapGame::default(), Vec::new());
        for (index, release) in releases.into_iter().enumerate() {
            let (line, is_allowed) = match release {
                Some(number) => (format!("release {number}"), (1..=team.len()).contains(&number)),
                None => (format!("add P{index}"), team.len() < 6),
            };
            prop_assert_eq!(game.run(&line).status == Status::Changed, is_allowed, "{}", line);
            match release {
                _ if !is_allowed => {}
                Some(number) => drop(team.remove(number - 1)),
                None => team.push(format!("P{index}")),
            }
            let slots = game.trainer().pokemons().iter().map_while(Option::as_ref);
            prop_assert_eq!(&slots.map(|member| member.name().to_owned()).collect::<Vec<_>>(), &team);
        }
    }

    #[test]
    fn only_a_change_changes_the_model((kind, lines) in any_play()) {
        let mut game = kind.machine();
        for line in lines {
            let before = state(kind, game.as_ref());
            let response = game.run(&line);
            prop_assert!(response.status == Status::Changed || state(kind, game.as_ref()) == before, "{}", line);
            prop_assert!(!response.is_refusal() || (response.lines.len() == 1 && response.lines[0].starts_with("fail: ")));
        }
    }

    #[test]
    fn seeking_gives_the_state_that_was_there((kind, lines) in any_play(), targets in vec(0_usize..200, 12)) {
        let mut history = kind.history();
        let mut states = vec![state(kind, history.machine())];
        for (index, line) in lines.iter().cycle().take(lines.len() * 4).enumerate() {
            if index == 150 {
                history.seek(history.cursor() / 2);
            }
            if history.run(line).status == Status::Changed {
                states.truncate(history.cursor());
                states.push(state(kind, history.machine()));
            }
        }
        for target in targets.into_iter().map(|target| target % states.len()) {
            history.seek(target);
            prop_assert!(state(kind, history.machine()) == states[target]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_gets_a_response_and_no_panic(
        kind in prop::sample::select(GameKind::ALL),
        word in "(init|move|moves|add|attack|goto|release|battle|players|\\PC{0,4})",
        rest in "( ([a-hKQRBN0-9x=/\"+-]{0,7}|\\PC{0,5}|-?[0-9]{1,22})){0,7}",
    ) {
        let mut game = kind.machine();
        let before = state(kind, game.as_ref());
        let response = game.run(&(word + &rest));
        prop_assert!(response.status == Status::Changed || state(kind, game.as_ref()) == before);
    }
}
