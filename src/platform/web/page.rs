//! What the page does for the game. `web/page/host.js` documents each of these.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = fanoronaHost)]
extern "C" {
    pub fn ready();
    pub fn crashed(cause: &str);
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = showTree)]
    pub fn show_tree(root: &str, focus: Option<u32>, has_keyboard: bool);
    #[wasm_bindgen(js_name = onNodeAction)]
    pub fn on_node_action(callback: JsValue);
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(callback: JsValue);
    #[wasm_bindgen(js_name = takeParameter)]
    pub fn take_parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = storageIsAllowed)]
    pub fn storage_is_allowed() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = isTouchFirst)]
    pub fn is_touch_first() -> bool;
    #[wasm_bindgen(js_name = safeAreaInset)]
    pub fn safe_area_inset(side: u32) -> f32;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(code: &str);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(wanted: bool);
    #[wasm_bindgen(js_name = onReply)]
    pub fn on_reply(callback: JsValue);
    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(id: u32, job: &str, wants_tables: bool);
    #[wasm_bindgen(js_name = stopSearch)]
    pub fn stop_search();
    #[wasm_bindgen(js_name = takeSearchFailure)]
    pub fn take_search_failure() -> bool;
    #[wasm_bindgen(js_name = takeAdvice)]
    pub fn take_advice() -> Option<String>;
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    #[wasm_bindgen(js_name = onDelivery)]
    pub fn on_delivery(callback: JsValue, most_bytes: usize);
    #[wasm_bindgen(js_name = millisecondsAsleep)]
    pub fn milliseconds_asleep() -> f64;
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys(prefix: &str) -> Option<Vec<String>>;
    pub fn persistence() -> String;
    #[wasm_bindgen(js_name = keepSaves)]
    pub fn keep_saves();
    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = rawEntry)]
    pub fn raw_entry(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(label: &str, text: &str) -> String;
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = isInApp)]
    pub fn is_in_app() -> bool;
    #[wasm_bindgen(js_name = openInBrowser)]
    pub fn open_in_browser(address: &str);
    #[wasm_bindgen(js_name = offlineState)]
    pub fn offline_state() -> String;
    #[wasm_bindgen(js_name = offlineBytesLeft)]
    pub fn offline_bytes_left() -> u32;
    #[wasm_bindgen(js_name = keepEverything)]
    pub fn keep_everything();
    #[wasm_bindgen(js_name = updateState)]
    pub fn update_state() -> String;
    #[wasm_bindgen(js_name = updateBytes)]
    pub fn update_bytes() -> u32;
    #[wasm_bindgen(js_name = acceptUpdate)]
    pub fn accept_update();
    #[wasm_bindgen(js_name = prepareSearch)]
    pub fn prepare_search();
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file();
    pub fn fetch(name: &str);
    pub fn downloaded(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(depth: usize, fragment: &str);
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(wanted: bool, unattended: bool);
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
    #[wasm_bindgen(js_name = playEffect)]
    pub fn play_effect(samples: &[f32], left: f32, right: f32);
    #[wasm_bindgen(js_name = fadeStream)]
    pub fn fade_stream(id: u32, loudness: f32);
    #[wasm_bindgen(js_name = secondsQueued)]
    pub fn seconds_queued(id: u32) -> f64;
    #[wasm_bindgen(js_name = queueSound)]
    pub fn queue_sound(id: u32, samples: &[f32]);
    pub fn vibrate(milliseconds: u32);
    pub fn rumble(milliseconds: u32, strength: f32);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(text: &str);
    #[wasm_bindgen(js_name = installMethod)]
    pub fn install_method() -> String;
    pub fn install();
    #[wasm_bindgen(js_name = hasServer)]
    pub fn has_server() -> String;
    #[wasm_bindgen(js_name = findServer)]
    pub fn find_server();
    #[wasm_bindgen(js_name = steadyMilliseconds)]
    pub fn steady_milliseconds() -> f64;
    #[wasm_bindgen(js_name = onSocket)]
    pub fn on_socket(callback: JsValue, tick_milliseconds: u32);
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(id: u32, url: &str);
    #[wasm_bindgen(js_name = sendOnSocket)]
    pub fn send_on_socket(id: u32, text: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(id: u32);
    #[wasm_bindgen(js_name = setTurnWords)]
    pub fn set_turn_words(words: &str);
    #[wasm_bindgen(js_name = setOwnTurns)]
    pub fn set_own_turns(count: usize);
}
