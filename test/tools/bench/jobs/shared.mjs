export const itemsOf = (vector) => Array.from({ length: vector.size() }, (_, i) => vector.get(i));

/** Returns a function that copies one of the frames into OpenCV's heap, and gives its matrix. */
export function openCvInput({ cv, own }, frames) {
  const [{ data, width, height }] = frames;
  const mat = own(new cv.Mat(height, width, data.length === width * height ? cv.CV_8UC1 : cv.CV_8UC4));
  return (frame) => (mat.data.set(frames[frame].data), mat);
}

/** A `run` that passes its last result to `call` as `into`, unless the build is from before that option. */
export async function reusingOutput(call) {
  const into = await call(0, {});
  const options = await call(0, { into }).then(
    () => ({ into }),
    (error) => (/into/.test(error.message) ? {} : Promise.reject(error)),
  );
  return (frame) => call(frame, options);
}
