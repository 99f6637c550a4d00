//! An engine in another process, which may crash, hang or talk nonsense.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use longhouse_engine::Limits;
use longhouse_rules::{Game, Move, Variant};

/// The game as `replay` and `position` read it.
pub fn describe(game: &Game) -> String {
    game.moves().fold("startpos moves".to_owned(), |line, mv| format!("{line} {mv}"))
}

/// Both pipes have a thread, so that an engine that stops reading or writing holds up nothing else.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    patience: Duration,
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
        let (read, output) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| read.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Ok(Self { child, input, output, patience: Duration::ZERO })
    }

    /// Waits until it is ready. From now on it has hung if it overstays by `patience`.
    pub fn greet(mut self, patience: Duration) -> Result<Self> {
        self.patience = patience;
        self.ask("isready\n".to_owned(), "readyok", Duration::ZERO)?;
        Ok(self)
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
