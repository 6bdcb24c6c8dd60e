//! Shell completions and the man page, made from a program's own arguments.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{OutputError, Status};

/// `--completions` and `--man`; flatten it into a program's arguments.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Manual {
    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
    /// Print the man page
    #[arg(long, exclusive = true)]
    man: bool,
}

impl Manual {
    /// Prints what was asked for about the program whose arguments are `A`; `None` if nothing was.
    pub fn print<A: CommandFactory>(&self) -> Option<Result<Status, OutputError>> {
        let mut text = Vec::new();
        if let Some(shell) = self.completions {
            let mut command = A::command();
            let name = command.get_name().to_owned();
            clap_complete::generate(shell, &mut command, name, &mut text);
        } else if self.man {
            man_page(A::command(), &mut text).expect("writing to memory succeeds");
        } else {
            return None;
        }
        Some(io::stdout().write_all(&text).map(|()| Status::Success).map_err(OutputError::Stdout))
    }
}

/// One page for the whole program, with a section for each subcommand.
fn man_page(command: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    Man::new(command.clone()).render(page)?;
    for subcommand in command.get_subcommands() {
        writeln!(page, ".SH \"{}\"", subcommand.get_name().to_uppercase())?;
        let (man, mut sections) = (Man::new(subcommand.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page.extend(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").bytes());
    }
    Ok(())
}
