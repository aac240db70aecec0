export { currentUser, ensureUser, refreshUser, setUser, useSite, useUser, type User } from './account';
export { api, API_ROOT, bytesBody, call, queryClient, type Schemas } from './client';
export { ApiError, causeText, errorText } from './errors';
export { reconnectLive, refetchFresh, useLive, useLiveLost, useLiveRefetch, useSpectating } from './live';
export { defineSetting, type Setting } from './settings';
export { addressSetting, isAtTheServer, useLinkOrigin, useSiteAddress } from './siteAddress';
