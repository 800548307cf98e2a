//! The Web Worker's program. `web/page/worker.js` loads it and calls its exports.

#[cfg(target_arch = "wasm32")]
mod exports {
    use fanorona_engine::Tables;
    use fanorona_worker::Worker;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Searcher(Worker);

    #[wasm_bindgen]
    impl Searcher {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        pub fn set_tables(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
            self.0.set_tables(Tables::from_bytes(bytes)?);
            Ok(())
        }

        /// Runs a job to its end. The page cancels by ending the whole worker, so each chance to stop
        /// is used to show that the search is alive.
        pub fn run(&mut self, job: &str, report: &js_sys::Function) -> Result<(), JsError> {
            self.0.run(&ron::from_str(job)?, &|| report.call0(&JsValue::NULL).is_err(), &mut |reply| {
                let text = ron::to_string(&reply).expect("replies are plain data");
                report.call1(&JsValue::NULL, &text.into()).expect("posting a string cannot fail");
            });
            Ok(())
        }
    }
}

fn main() {}
