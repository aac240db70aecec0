import { lazy } from 'react';
import type { Feature } from '../app/types';
import type { GroupProps } from './types';

const leads = ({ group }: GroupProps) => group.role === 'leader';

export default {
  routes: [
    { path: '/club', page: lazy(() => import('./ClubPage')), section: 'club' },
    {
      path: '/groups',
      page: lazy(() => import('./GroupsPage')),
      section: 'club',
      listed: { order: 10, title: 'groups:title', main: true },
    },
    { path: '/group-code', page: lazy(() => import('./CodePage')), section: 'club' },
    { path: '/groups/:id/members/:member', page: lazy(() => import('./MemberPage')), section: 'club' },
    { path: '/groups/:id/:tab?', page: lazy(() => import('./GroupPage')), section: 'club' },
  ],
  slots: {
    everywhere: [{ order: 90, component: lazy(() => import('./Presence')) }],
  },
  groupTabs: [
    {
      name: 'overview',
      order: 0,
      label: 'groups:tabs.overview',
      component: lazy(() => import('./Overview')),
    },
    { name: 'members', order: 50, label: 'groups:tabs.members', component: lazy(() => import('./Members')) },
    { name: 'games', order: 60, label: 'groups:tabs.games', component: lazy(() => import('./Games')) },
    {
      name: 'reports',
      order: 80,
      label: 'groups:tabs.reports',
      component: lazy(() => import('./Reports')),
      when: (props) => leads(props) && props.group.kind === 'class' && !props.group.archived,
    },
    {
      name: 'manage',
      order: 90,
      label: 'groups:tabs.manage',
      component: lazy(() => import('./Manage')),
      when: leads,
    },
  ],
} satisfies Feature;
