//! What surrounds the games: the top bar, the home screen, and the frame of every game.

mod file_menu;
mod game_lesson;
mod game_screen;
mod history_bar;
mod home;
mod keys;
mod lesson_end;
mod lesson_strip;
mod mode_bar;
mod notice_list;
mod resume_button;
mod single_file;
mod status_line;
mod top_bar;
mod workshop_link;
mod workshop_loader;

pub use game_screen::GameScreen;
pub use home::Home;
pub use keys::PageKeys;
pub use lesson_strip::{LessonStrip, Stride};
pub use notice_list::NoticeList;
pub use resume_button::ResumeButton;
pub use top_bar::TopBar;
pub use workshop_loader::WorkshopLoader;
