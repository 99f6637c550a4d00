//! An engine in another process, which may crash, hang or talk nonsense.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use longhouse_engine::Limits;
use longhouse_rules::{Game, Move, Variant};

use crate::lines::{self, LineResult};

/// The game as `replay` and `position` read it.
pub fn describe(game: &Game) -> String {
    game.moves().fold("startpos moves".to_owned(), |line, mv| format!("{line} {mv}"))
}

/// Both pipes have a thread, so that an engine that stops reading or writing holds up nothing else.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<LineResult>,
    /// It has hung if it overstays by this much.
    patience: Duration,
    /// Whether it can be sent `uci` and `ucinewgame`.
    takes_uci: bool,
}

impl Process {
    pub fn spawn(words: &[String], variant: Variant) -> Result<Self> {
        let mut child = Command::new(words[0].replace("{game}", variant.id()))
            .args(words[1..].iter().map(|word| word.replace("{game}", variant.id())))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| {
                format!("“{}” is neither a level nor a program that can be started", words[0])
            })?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let output = lines::in_background(stdout);
        Ok(Self { child, input, output, patience: Duration::ZERO, takes_uci: true })
    }

    /// Starts it and waits until it is ready. Simple engines ignore `uci`, so `uciok` is not waited
    /// for, and one that fails on it is started again without.
    pub fn start(words: &[String], variant: Variant, patience: Duration) -> Result<Self> {
        let start = |takes_uci| {
            let mut process = Self::spawn(words, variant)?;
            (process.patience, process.takes_uci) = (patience, takes_uci);
            process.send_and_wait("uci").map(|()| process)
        };
        start(true).or_else(|_| start(false))
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.send_and_wait("ucinewgame")
    }

    fn send_and_wait(&mut self, command: &str) -> Result<()> {
        let command = if self.takes_uci { format!("{command}\n") } else { String::new() };
        self.ask(command + "isready\n", "readyok", Duration::ZERO).map(drop)
    }

    pub fn choose(&mut self, game: &Game, limits: Limits) -> Result<Move> {
        let movetime =
            limits.time.map(|time| format!(" movetime {}", time.as_millis())).unwrap_or_default();
        let nodes = limits.nodes.map(|nodes| format!(" nodes {nodes}")).unwrap_or_default();
        let question = format!("position {}\ngo{movetime}{nodes}\n", describe(game));
        Ok(self.ask(question, "bestmove", limits.time.unwrap_or_default())?.parse()?)
    }

    /// The word after `keyword`, in the first line that starts with it.
    fn ask(&mut self, question: String, keyword: &str, time: Duration) -> Result<String> {
        let (start, allowed) = (Instant::now(), time.saturating_add(self.patience));
        self.input.send(question).ok().context("it crashed")?;
        while let Some(time_left) = allowed.checked_sub(start.elapsed()) {
            match self.output.recv_timeout(time_left) {
                Ok(line) => {
                    let line = line.context("its output cannot be read")?;
                    let mut words = line.split_whitespace();
                    if words.next() == Some(keyword) {
                        return Ok(words.next().unwrap_or_default().to_owned());
                    }
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it crashed"),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        bail!("it hung: no {keyword} in {allowed:?}")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already, and then there is nothing left to do.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
