// A camera's photo is made small before it is sent, which spares the phone's data and the server.

const LONGEST_SIDE = 1600;

// Returns the file as it is if it is small already, or is no picture that this browser can read.
export async function shrunk(file) {
  if (!file.type.startsWith("image/")) return file;
  const image = await createImageBitmap(file).catch(() => null);
  const scale = image ? LONGEST_SIDE / Math.max(image.width, image.height) : 1;
  if (scale >= 1) return file;
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
  return blob ? new File([blob], file.name, { type: blob.type }) : file;
}
