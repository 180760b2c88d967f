//! Many lines of one kind, as a count and the first few.

use std::io;

use super::console::Console;
use super::task::Task;
use super::text::quoted;
use crate::input::lines::Line;

const MAX_QUOTED: usize = 3;

#[derive(Default)]
pub struct LineList {
    pub count: u64,
    first: Vec<String>,
}

impl LineList {
    pub fn add(&mut self, file: &str, line: &Line) {
        self.count += 1;
        if self.first.len() < MAX_QUOTED {
            self.first.push(format!("{file}:{}: {}", line.number, quoted(&line.text())));
        }
    }

    /// Adds them to the last error or note, and says how many are left out.
    pub fn show(&self, task: Task, console: &mut Console) -> io::Result<()> {
        console.details(&self.first)?;
        let left_out = self.count - self.first.len() as u64;
        if left_out > 0 {
            console.note(task.not_shown(left_out, "line"))?;
        }
        Ok(())
    }
}
