//! Real workers, running stand-in scripts, and the engine as wasm.

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_file::{Blob, ObjectUrl};
use longhouse_app::worker::{Answer, Reply, Request, Task, Thinker};
use longhouse_engine::{Level, StoppedClock};
use longhouse_rules::{Family, Variant};
use longhouse_web::EngineWorker;
use wasm_bindgen_test::wasm_bindgen_test;

fn start(script: &str) -> (EngineWorker, UnboundedReceiver<Reply>, ObjectUrl) {
    let url = ObjectUrl::from(Blob::new_with_options(script, Some("text/javascript")));
    let (sender, replies) = unbounded();
    let worker = EngineWorker::start(&url, move |reply| sender.unbounded_send(reply).unwrap());
    (worker.unwrap(), replies, url)
}

fn request(moves: &str) -> Request {
    let task = Task::Play(Level::top(Family::Tafl).into());
    Request {
        id: 7,
        asked: 0,
        game: Variant::Brandubh,
        position: None,
        moves: moves.to_owned(),
        seed: 1,
        within: None,
        task,
    }
}

#[wasm_bindgen_test]
async fn a_request_goes_out_and_its_answer_comes_back() {
    let (worker, mut replies, _url) = start(
        r#"onmessage = ({ data }) => {
             const { id, moves } = JSON.parse(data);
             postMessage(JSON.stringify({ done: { id, answer: { move: moves } } }));
           };
           postMessage('"started"');"#,
    );
    assert_eq!(replies.recv().await, Ok(Reply::Started));
    worker.ask(&request("d2c2"));
    assert_eq!(
        replies.recv().await,
        Ok(Reply::Done { id: 7, answer: Answer::Move("d2c2".parse().unwrap()) })
    );
}

#[wasm_bindgen_test]
async fn a_crash_and_nonsense_are_both_failures() {
    for script in ["throw new Error('out of memory')", "postMessage(42)"] {
        let (_worker, mut replies, _url) = start(script);
        assert!(matches!(replies.recv().await, Ok(Reply::Failed(_))), "{script}");
    }
}

#[wasm_bindgen_test]
async fn a_dropped_worker_is_heard_no_more() {
    let (worker, mut replies, _url) = start(r#"setInterval(() => postMessage('"started"'), 1)"#);
    assert_eq!(replies.recv().await, Ok(Reply::Started));
    drop(worker);
    while replies.try_recv().is_ok() {}
    assert!(replies.recv().await.is_err());
}

#[wasm_bindgen_test]
fn the_engine_takes_a_win_in_one() {
    let weights = include_bytes!("../../../engine/weights/brandubh.bin");
    let mut thinker = Thinker::new(Variant::Brandubh, weights).unwrap();
    let reply = thinker
        .answer(&request("d2c2 d3e3 c2c1 d4d2 c1c2 e3e2 b4b2 e2e3 f4f2 e3f3"), &StoppedClock);
    assert_eq!(reply, Reply::Done { id: 7, answer: Answer::Move("f2e2".parse().unwrap()) });
}
