// Icons that only online play needs.

export const CHAT = { path: 'M4 5h16v11H11l-4.5 4v-4H4zM8.5 10.5h.01M12 10.5h.01M15.5 10.5h.01' };
export const COPY = { path: 'M9 9h11v11H9zM5 15H4V4h11v1' };
export const LINK = {
  path: 'M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3',
};
export const SEND = { path: 'M21 3L10 14M21 3l-7 18-4-7-7-4z' };
