import { ASSET_KINDS, assetOf, bytesOfAsset, TurnlogError } from "@turnlog/core";

const MOST_MEBIBYTES = 64;
/** The longest side in pixels is the first that fits. At the last, even pure noise does. Only a sprite has clear parts. */
const SCALINGS = {
  sprite: { type: "image/png", sides: [512, 384, 320, 240] },
  backdrop: { type: "image/jpeg", sides: [1600, 1200, 900, 640] },
} as const;

/** Any picture that the browser can show, as the data URI of one that a pack can hold. One that fits is left as it is. */
export async function fitPicture(file: File, kind: keyof typeof SCALINGS = "sprite"): Promise<string> {
  const { limit } = ASSET_KINDS[kind];
  if (file.size > MOST_MEBIBYTES * 1024 ** 2)
    throw new TurnlogError(
      `${file.name} is too large. A picture can have at most ${MOST_MEBIBYTES} MiB before it is scaled down.`,
    );
  const asset = file.size <= limit ? assetOf(new Uint8Array(await file.arrayBuffer())) : undefined;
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
  for (const side of SCALINGS[kind].sides) {
    uri = scaled(image, side, SCALINGS[kind].type);
    if ((bytesOfAsset(uri)?.length ?? 0) <= limit) break;
  }
  return uri;
}

function scaled(image: HTMLImageElement, side: number, type: string): string {
  const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(type);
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
