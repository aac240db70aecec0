export { useCourse, useEndings } from './queries';
export { endingName, groupName, lessonName, SITE_GROUPS } from './words';
