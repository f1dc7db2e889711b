/** Made when first needed, since that takes a slow phone a tenth of a second. @type {Intl.Segmenter | undefined} */
let segmenter;

/** No character before the combining marks joins another. @param {string} text */
export const graphemes = (text) =>
  /^[ -\u02ff]*$/.test(text)
    ? [...text]
    : Array.from((segmenter ??= new Intl.Segmenter()).segment(text), (part) => part.segment);
