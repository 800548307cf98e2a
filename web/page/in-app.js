// The browsers that apps such as Facebook open links in. Each has storage of its own, apart from the phone's browser.

/** `wv` marks any web view on Android. */
const IN_APP =
  /\bFB(AN|AV|_IAB)\b|\bInstagram\b|\bLine\/|\bMicroMessenger\/|\bSnapchat\b|musical_ly|\bLinkedInApp\b|; wv\)/;

export const inApp = {
  isInApp: () => IN_APP.test(navigator.userAgent),
  /** @param {string} address The app may refuse, and does not tell. */
  openInBrowser(address) {
    const [scheme] = address.split(":");
    // Android reads its own part from the last `#` on, so the address keeps its fragment.
    const intent = `intent${address.slice(scheme.length)}#Intent;scheme=${scheme};action=android.intent.action.VIEW;end`;
    location.assign(/Android/.test(navigator.userAgent) ? intent : `x-safari-${address}`);
  },
};
