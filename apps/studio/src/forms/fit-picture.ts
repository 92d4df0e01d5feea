import { ASSET_LIMIT_BYTES, assetOf, INLINE_ASSET_LIMIT, TurnlogError } from "@turnlog/core";

const MOST_MEBIBYTES = 64;
/** In pixels, the first that fits. At the last, even pure noise does. */
const LONGEST_SIDES = [512, 384, 320, 240];

/** Any picture that the browser can show, as the data URI of one that a pack can hold. One that fits is left as it is. */
export async function fitPicture(file: File): Promise<string> {
  if (file.size > MOST_MEBIBYTES * 1024 ** 2)
    throw new TurnlogError(
      `${file.name} is too large. A picture can have at most ${MOST_MEBIBYTES} MiB before it is scaled down.`,
    );
  const asset =
    file.size <= ASSET_LIMIT_BYTES ? assetOf(new Uint8Array(await file.arrayBuffer())) : undefined;
  const image = new Image();
  try {
    image.src = asset?.uri ?? (await dataUriOf(file));
    await image.decode();
  } catch (cause) {
    throw new TurnlogError(`${file.name} is not a picture that this browser can show.`, {
      nextStep: "Choose a PNG, JPEG or SVG file.",
      cause,
    });
  }
  if (asset) return asset.uri;
  let uri = "";
  for (const side of LONGEST_SIDES) {
    uri = scaled(image, side);
    // A PNG's prefix is shorter than that of the SVG which the limit allows for.
    if (uri.length < INLINE_ASSET_LIMIT - 8) break;
  }
  return uri;
}

function scaled(image: HTMLImageElement, side: number): string {
  const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

/** The page's policy lets pictures come from data URIs, and not from blobs. */
function dataUriOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
