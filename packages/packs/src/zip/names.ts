/** The names inside a zip, which each system writes in its own way. */
import { crc32 } from "@exodus/bytes/crc.js";
import { isUtf8 } from "@turnlog/core";

/** The upper half of the DOS code page, which no browser decodes. */
const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/**
 * A name is in UTF-8, or in a DOS code page and perhaps again in Unicode among the extra fields.
 * macOS writes UTF-8 without the flag that says so, and with each accent apart from its letter.
 */
export function nameOfEntry(plain: Uint8Array, unicodeField: Uint8Array | undefined): string {
  const bytes = (unicodeField && nameIn(unicodeField, plain)) ?? plain;
  const name = isUtf8(bytes)
    ? new TextDecoder().decode(bytes)
    : Array.from(bytes, (byte) => CODE_PAGE_437[byte - 128] ?? String.fromCharCode(byte)).join("");
  return name.replaceAll("\\", "/").normalize("NFC");
}

/** After its version, the field has a checksum of the plain name. A tool that renames the file leaves it stale. */
function nameIn(field: Uint8Array, plain: Uint8Array): Uint8Array | undefined {
  const view = new DataView(field.buffer, field.byteOffset, field.length);
  const isCurrent = field.length > 5 && field[0] === 1 && view.getUint32(1, true) === crc32(plain);
  return isCurrent ? field.subarray(5) : undefined;
}
