//! The Web Worker's program. `web/worker.js` loads it and calls its exports.

#[cfg(target_arch = "wasm32")]
mod exports {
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

        /// Runs a job to its end. The page cancels by ending the whole worker.
        pub fn run(&mut self, job: &str, post: &js_sys::Function) -> Result<(), JsError> {
            self.0.run(&ron::from_str(job)?, &|| false, &mut |reply| {
                let text = ron::to_string(&reply).expect("replies are plain data");
                post.call1(&JsValue::NULL, &text.into()).expect("posting a string cannot fail");
            });
            Ok(())
        }
    }
}

fn main() {}
