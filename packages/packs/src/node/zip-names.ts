/** The names inside a zip, which each system writes in its own way. */
import { isUtf8 } from "node:buffer";
import yauzl from "yauzl";

const UTF8_FLAG = 0x800;

/**
 * A name is in UTF-8, or in a DOS code page and perhaps again in Unicode among the extra fields.
 * macOS writes UTF-8 without the flag that says so, and with each accent apart from its letter.
 */
export function nameOfEntry(name: Buffer, extra: Buffer): string {
  const flags = isUtf8(name) ? UTF8_FLAG : 0;
  return yauzl.getFileNameLowLevel(flags, name, extraFieldsIn(extra), false).normalize("NFC");
}

/** Some tools pad these with bytes that are no fields. The files are none the worse for it. */
function extraFieldsIn(extra: Buffer): yauzl.ExtraField[] {
  try {
    return yauzl.parseExtraFields(extra);
  } catch {
    return [];
  }
}
