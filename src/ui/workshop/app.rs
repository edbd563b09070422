//! What lasts as long as the tab, and the screen that the address asks for.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::answer::open_answer;
use super::assignment::Assignment;
use super::bridge;
use super::catalogue::Catalogue;
use super::desk::Desk;
use super::lesson::open_lesson;
use super::library::Library;
use super::marking::{MarkScreen, Marking};
use super::screen::Screen;
use super::state::Workshop;
use crate::exercise::format;
use crate::session::{Address, Notice, Page, Topic};
use crate::shell::Text;
use crate::ui::context::{Dialogs, Notices, Settings, language, t};
use crate::ui::platform::dom::{on_window, scroll_to_top};
use crate::ui::platform::{address, host};

#[derive(Clone, Copy)]
enum Shown {
    /// Another module has the page.
    Nothing,
    Opening,
    Catalogue,
    Workshop(Workshop),
    /// That of a workshop's exercise.
    Marking(Workshop),
}

impl Shown {
    /// A screen is built anew when this changes.
    fn key(&self) -> (u8, u32, bool) {
        match self {
            Self::Nothing => (0, 0, false),
            Self::Opening => (1, 0, false),
            Self::Catalogue => (2, 0, false),
            Self::Workshop(workshop) => (3, workshop.serial, workshop.loan.read().is_some()),
            Self::Marking(workshop) => (4, workshop.serial, false),
        }
    }
}

#[derive(Clone, Copy)]
struct Router {
    desk: Desk,
    notices: Notices,
    shown: RwSignal<Shown>,
    markings: StoredValue<Vec<Marking>>,
}

#[component]
pub fn WorkshopApp() -> impl IntoView {
    language::follow_document();
    on_window(bridge::language_set(), |_| language::follow_document());
    Settings::provide();
    let (notices, dialogs) = (Notices::provide(), Dialogs::provide());
    let (desk, shown) = (Desk::provide(Library::provide(notices)), RwSignal::new(Shown::Nothing));
    let router = Router { desk, notices, shown, markings: StoredValue::default() };
    router.follow(address::current());
    on_window(ev::hashchange, move |_| {
        dialogs.close();
        // These were about the program that was on screen.
        [Topic::Opening, Topic::Replaced].into_iter().for_each(|topic| notices.dismiss(topic));
        router.follow(address::current());
    });
    on_window(ev::beforeunload, move |event| {
        if desk.workshops.read_value().iter().any(|workshop| workshop.has_unsaved()) {
            event.prevent_default();
        }
    });
    on_window(host::crashed(), move |_| {
        if let Shown::Workshop(workshop) = shown.get_untracked() {
            workshop.saving.rescue();
        }
        desk.workshops.read_value().iter().for_each(|workshop| workshop.saving.offer_unsaved(host::rescue));
    });
    let key = Memo::new(move |_| shown.read().key());
    Effect::watch(move || key.get().0, |_, _, _| scroll_to_top(), false);
    let screen = move |_| match shown.get_untracked() {
        Shown::Nothing => ().into_any(),
        Shown::Opening => view! {
            <label class="plain-screen">
                {t("Abrindo o exercício…", "Opening the exercise…")} <progress />
            </label>
        }
        .into_any(),
        Shown::Catalogue => view! { <Catalogue /> }.into_any(),
        Shown::Workshop(workshop) => view! { <Screen workshop /> }.into_any(),
        Shown::Marking(workshop) => {
            router.marking(workshop).map(|marking| view! { <MarkScreen marking /> }).into_any()
        }
    };
    view! { <For each=move || [key.get()] key=|key| *key children=screen /> }
}

impl Router {
    fn follow(self, asked: Address) {
        let desk = self.desk;
        let built_in = desk_for(desk, &asked);
        match asked.clone() {
            Address::Workshop(_, packed) => self.show(built_in(), Page::Work(packed)),
            Address::Class(_) => self.show(built_in(), Page::Class),
            Address::Submission(_) => self.show(built_in(), Page::Submission),
            Address::JavaLesson(id, stop) => self.show_visit(built_in(), open_lesson(built_in(), &id, stop)),
            Address::Answer(game, file) => self.show_visit(built_in(), open_answer(built_in(), game, &file)),
            Address::Catalogue => self.shown.set(Shown::Catalogue),
            Address::Draft(id) => self.show_if_open(desk.open_draft(&id), Page::Work(None)),
            Address::Exercise(name, page) => {
                self.await_for(asked, page, async move { desk.open_exercise(&name).await })
            }
            Address::Handout(packed) => {
                self.await_for(asked, Page::Work(None), async move {
                    desk.receive(format::read_link(&packed)?).await
                });
            }
            _ => self.shown.set(Shown::Nothing),
        }
    }

    fn await_for(
        self,
        asked: Address,
        page: Page,
        opening: impl Future<Output = Result<Workshop, Text>> + 'static,
    ) {
        self.shown.set(Shown::Opening);
        spawn_local(async move {
            let opened = opening.await;
            if address::current() == asked {
                self.show_if_open(opened, page);
            }
        });
    }

    fn show_if_open(self, opened: Result<Workshop, Text>, page: Page) {
        match (opened, page) {
            (Ok(workshop), page) => self.show(workshop, page),
            // A program can be looked at without its exercise.
            (Err(_), page @ Page::Work(Some(_))) => self.show(self.desk.workshop(Assignment::Any), page),
            (Err(why), _) => {
                self.notices.post(Notice::new(Topic::Opening, why));
                self.shown.set(Shown::Catalogue);
            }
        }
    }

    fn show(self, workshop: Workshop, page: Page) {
        match page {
            Page::Work(packed) => self.show_visit(workshop, workshop.visit(packed.as_deref())),
            Page::Submission if workshop.has_loan() => self.shown.set(Shown::Workshop(workshop)),
            Page::Submission | Page::Class if self.marking(workshop).is_some() => {
                address::show(&workshop.assignment.address(Page::Class));
                self.shown.set(Shown::Marking(workshop));
            }
            Page::Submission | Page::Class => self.show_visit(workshop, Err(Address::UNKNOWN)),
        }
    }

    /// What did not open leaves the user's own program on screen.
    fn show_visit(self, workshop: Workshop, outcome: Result<(), Text>) {
        if let Err(why) = outcome {
            self.notices.post(Notice::new(Topic::Opening, why));
            address::show(&workshop.assignment.home());
        }
        self.shown.set(Shown::Workshop(workshop));
    }

    fn marking(self, workshop: Workshop) -> Option<Marking> {
        let known =
            self.markings.read_value().iter().find(|it| it.workshop.serial == workshop.serial).copied();
        known.or_else(|| {
            let marking = self.desk.lasting(|| Marking::new(workshop))?;
            self.markings.write_value().push(marking);
            Some(marking)
        })
    }
}

/// Gives the workshop of the built-in exercise in an address, or else that of any program.
fn desk_for(desk: Desk, asked: &Address) -> impl Fn() -> Workshop + use<> {
    let assignment = asked.game().map_or(Assignment::Any, Assignment::Game);
    move || desk.workshop(assignment)
}
