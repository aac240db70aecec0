/* Users, guests, signing in, who may see whom, and what a user may store. These headers are all that other
 * features may use. */
#pragma once

#include "features/accounts/access.h"
#include "features/accounts/admission.h"
#include "features/accounts/circles_store.h"
#include "features/accounts/deletion.h"
#include "features/accounts/enrolment.h"
#include "features/accounts/guests_store.h"
#include "features/accounts/membership.h"
#include "features/accounts/names.h"
#include "features/accounts/secrets.h"
#include "features/accounts/sign_in.h"
#include "features/accounts/storage.h"
#include "features/accounts/user_admin.h"
#include "features/accounts/users_store.h"
#include "features/accounts/visibility_store.h"
