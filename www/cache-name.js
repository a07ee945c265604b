/**
 * The name of a build's offline copy. Other sites, and other copies of this one, may share the origin.
 * @param {string} site The address of the page's folder.
 * @param {string} build
 */
export const cacheName = (site, build) => `fourfall ${site} ${build}`;
