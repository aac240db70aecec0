import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api';

export const COURSE = ['course'];
export const ENDINGS = ['endings'];

export function useCourse() {
  return useQuery({ queryKey: COURSE, queryFn: () => call(api.GET('/course')), staleTime: 0 });
}

export function useEndings() {
  return useQuery({ queryKey: ENDINGS, queryFn: () => call(api.GET('/endings')), staleTime: 0 });
}
