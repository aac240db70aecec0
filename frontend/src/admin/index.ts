export { useHeldCards } from './heldCards';
export { SignInCards } from './SignInCards';
