// What the site's owner has set, as `nefes` wrote it into the document.

const { name, logo, language, embedders } = document.documentElement.dataset;

export const site = { name: name || 'Nəfəs', logo, language, embedders };

/** It is embed.html, which another site may show in a frame. */
export const isFramed = embedders !== undefined;
