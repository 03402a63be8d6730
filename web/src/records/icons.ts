// Icons for records and their review.

export const DOWNLOAD = { path: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14' };
export const UPLOAD = { path: 'M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14' };
export const FOLDER = { path: 'M3.5 6h6l2 2.5h9V19h-17z' };
export const FILE = { path: 'M6 3h8l4.5 4.5V21H6zM14 3v4.5h4.5M9.5 12.5h5.5M9.5 16.5h5.5' };
export const PASTE = { path: 'M9 5H5.5v16h13V5H15M9 3h6v4H9z' };
export const BIN = { path: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5' };
export const LINK = {
  path: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1',
};
export const MORE = { path: 'M11.5 5h1v1h-1zM11.5 11.5h1v1h-1zM11.5 18h1v1h-1z' };
export const FIRST = { path: 'M17 6l-6 6 6 6M7 6v12' };
export const LAST = { path: 'M7 6l6 6-6 6M17 6v12' };
export const FILTER = { path: 'M4 6h16M7 12h10M10 18h4' };
