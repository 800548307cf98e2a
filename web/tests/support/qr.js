import readQr from "jsqr";
import { PNG } from "pngjs";

/** The QR code on show, as a camera reads it. */
export async function scanQrCode(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return readQr(new Uint8ClampedArray(data), width, height).data;
}
