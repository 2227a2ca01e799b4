//! The menu of lessons, and answering a lesson's questions.

use super::{Access, App, Colours, Input, Page, Viewport};
use crate::lesson::builtin::{self, Chapter};
use crate::study::progress::{News, Place, Progress, Standing};
use crate::text::{Lang, t};
use crate::world::Keyword;

fn first_menu(lang: Lang, visits: &[(&str, Standing)]) -> App {
    let mut progress = Progress::default();
    for &(lesson, standing) in visits {
        progress.add(&News::Visited(
            lesson.to_owned(),
            Place { standing, step: 3, ..Place::default() },
        ));
    }
    App::new(Viewport::new(lang, Colours::Many, false), Access::LOCAL, progress)
}

fn open_lesson(app: &App) -> Option<&'static str> {
    app.scene()?.guide.as_ref()?.name
}

#[test]
fn the_first_menu_is_whole_at_80_by_24() {
    for &lang in Lang::ALL {
        let mut app = first_menu(lang, &[("brushfire", Standing::Begun)]);
        for entry in app.entries(Page::Course) {
            app.shows(&entry.label).shows(&entry.detail).shows(&entry.heading.unwrap_or_default());
        }
        app.shows(&t!(lang, "course-go-on"));
    }
}

#[test]
fn the_source_lessons_come_first_and_every_other_is_in_a_chapter() {
    let mut reached = Vec::new();
    for place in 0..3 {
        reached.extend(open_lesson(first_menu(Lang::En, &[]).keys(&format!("down*{place} enter"))));
    }
    assert_eq!(reached, ["dfs", "bfs", "wavefront"]);
    for (row, &chapter) in (3..).zip(&Chapter::ALL[1..]) {
        for place in 0..first_menu(Lang::En, &[]).entries(Page::Chapter(chapter)).len() {
            let keys = format!("down*{row} enter down*{place} enter");
            reached.extend(open_lesson(first_menu(Lang::En, &[]).keys(&keys)));
        }
    }
    assert_eq!(reached, builtin::lesson_names().collect::<Vec<_>>());
}

#[test]
fn any_lesson_is_found_by_its_name_or_its_title_from_any_page_of_lessons() {
    for (name, title) in builtin::LESSON_TITLES.iter() {
        for (keys, query) in [("", *name), ("down*4 enter", name), ("", title.get("en"))] {
            let mut app = first_menu(Lang::En, &[]);
            app.keys(keys).handle(Input::Paste(query.to_owned()));
            assert_eq!(open_lesson(app.keys("enter")), Some(*name), "{query}");
        }
    }
}

#[test]
fn the_menu_shows_progress_and_goes_on_inside_a_chapter() {
    let visits = [("dijkstra", Standing::Done), ("greedy", Standing::Begun)];
    let mut app = first_menu(Lang::En, &visits);
    app.shows("1 of 4 ✓").shows("► 19. Greedy").keys("enter").shows("step 3/");

    let mut app = first_menu(Lang::En, &visits);
    app.keys("down*7 enter").shows("done ✓").shows("► 18. A*").keys("esc").shows("► Costs");
}

#[test]
fn a_right_prediction_has_its_verdict_beside_the_picture_until_the_run_changes() {
    let mut app = first_menu(Lang::En, &[]);
    app.keys("enter right*4 Mossoró enter").shows("│─ Prediction").shows("│ ✓ Right.");
    app.shows("Go from Caicó to Mossoró");
    assert!(!app.keys("enter neighbour enter sorted enter g 5 enter").screen().contains("Right."));
}

#[test]
fn answers_are_lettered_and_taken_by_letter_or_digit() {
    for (key, verdict) in [("c", "─ Right"), ("3", "─ Right"), ("a", "─ No."), ("B", "─ No.")]
    {
        let mut app = first_menu(Lang::En, &[]);
        app.keys("enter end").shows("c) They did not").shows("a-c answer");
        app.keys(key).shows(verdict).shows("c) They did not");
        assert!(app.keys("c").scene().unwrap().pointer.is_some(), "c is the cursor again");
    }
}
