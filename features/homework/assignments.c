#include "features/homework/assignments.h"

#include "features/homework/learning_store.h"
#include "features/homework/task.h"
#include "features/homework/tasks_store.h"
#include "features/notices/notices.h"

enum { MAX_ASSIGNMENTS = 1000 };

static const Wording NEW_HOMEWORK = {"Homework: %s", "واجب: %s"};

static const char *notice_key(Store *store, int64_t id) {
    return arena_printf(store->arena, "homework:%lld", (long long)id);
}

static Status push_change(Store *store, GroupId group) {
    return group_push(store, group, json_pack("{ss}", "type", "homework"));
}

static Status announce(Store *store, const Assignment *assignment) {
    UserId *pupils = NULL;
    int count = 0;
    TRY(assignments_owing(store, assignment->id, &pupils, &count));
    Notice notice = {.key = notice_key(store, assignment->id),
                     .wording = &NEW_HOMEWORK,
                     .subject = assignment->title,
                     .link = arena_printf(store->arena, "/homework/%lld", (long long)assignment->id)};
    TRY(notices_send(store, pupils, count, &notice));
    return push_change(store, assignment->group);
}

Status assignment_get_led(Store *store, const User *user, int64_t id, Assignment *assignment) {
    Group group;
    TRY(assignments_load(store, id, assignment));
    Status status = group_get(store, user, assignment->group, ROLE_LEADER, &group);
    return status == STATUS_NOT_FOUND ? assignments_not_found(store) : status;
}

static Status check_title(Store *store, Assignment *assignment) {
    assignment->title = string_trim(arena_strdup(store->arena, assignment->title));
    return *assignment->title
               ? STATUS_OK
               : FAIL(store->error, STATUS_MALFORMED, "bad_field", "\"title\" must not be empty.");
}

static Status check_pupils(Store *store, GroupId group, const UserId *pupils, int count) {
    GroupMember *members = NULL;
    int size = 0;
    TRY(group_members(store, group, &members, &size));
    for (int index = 0; index < count; index++) {
        int at = 0;
        while (at < size && (members[at].id != pupils[index] || members[at].leader)) {
            at++;
        }
        if (at == size) {
            return FAIL(store->error, STATUS_ILLEGAL, "not_a_pupil",
                        "Someone you chose is not a pupil of this group.");
        }
    }
    return STATUS_OK;
}

static Status set(Store *store, const User *leader, Assignment *assignment, const UserId *pupils, int count) {
    Group group;
    Tasks tasks;
    int existing = 0;
    TRY(group_get_active(store, leader, assignment->group, ROLE_LEADER, &group));
    TRY(check_title(store, assignment));
    TRY(check_pupils(store, group.id, pupils, count));
    TRY(assignments_count(store, group.id, &existing));
    if (existing >= MAX_ASSIGNMENTS) {
        return FAIL(store->error, STATUS_ILLEGAL, "too_many_assignments",
                    "A group keeps at most %d assignments; delete an old one.", MAX_ASSIGNMENTS);
    }
    TRY(work_prepare(store, leader, &group, &assignment->work, &tasks));
    assignment->work.count = tasks.count ? tasks.count : assignment->work.count;
    TRY(assignments_insert(store, assignment, pupils, count));
    TRY(tasks_put(store, assignment->id, 0, tasks));
    TRY(work_has_items(&assignment->work) ? learning_catch_up(store, assignment->id, 0) : STATUS_OK);
    return announce(store, assignment);
}

Status assignment_set(Store *store, const User *leader, Assignment *assignment, const UserId *pupils,
                      int count) {
    TRY(store_begin(store));
    return store_end(store, set(store, leader, assignment, pupils, count));
}

static Status change(Store *store, const User *leader, Assignment *assignment) {
    Group group;
    TRY(group_get_active(store, leader, assignment->group, ROLE_LEADER, &group));
    TRY(check_title(store, assignment));
    TRY(assignments_update(store, assignment));
    return announce(store, assignment);
}

Status assignment_change(Store *store, const User *leader, Assignment *assignment) {
    TRY(store_begin(store));
    return store_end(store, change(store, leader, assignment));
}

static Status take_back(Store *store, const Assignment *assignment) {
    TRY(assignments_delete(store, assignment->id));
    TRY(notices_withdraw(store, 0, notice_key(store, assignment->id)));
    return push_change(store, assignment->group);
}

Status assignment_remove(Store *store, const Assignment *assignment) {
    TRY(store_begin(store));
    return store_end(store, take_back(store, assignment));
}

Status assignment_handed_in(Store *store, int64_t id, UserId pupil) {
    return notices_withdraw(store, pupil, notice_key(store, id));
}

Status assignments_credit(Store *store, UserId pupil, const Learnt *learnt) {
    int64_t *finished = NULL;
    int count = 0;
    TRY(learning_credit(store, pupil, learnt, &finished, &count));
    for (int index = 0; index < count; index++) {
        TRY(assignment_handed_in(store, finished[index], pupil));
    }
    return STATUS_OK;
}

Status worksheet_make(Store *store, const User *leader, const Group *group, const Work *work, int64_t id,
                      json_t **reply) {
    Assignment assignment;
    Tasks tasks = {0};
    if (work) {
        TRY(work_prepare(store, leader, group, work, &tasks));
    } else {
        TRY(assignments_load(store, id, &assignment));
        TRY(assignment.group == group->id ? tasks_shared(store, id, &tasks) : assignments_not_found(store));
        work = &assignment.work;
    }
    if (tasks.count == 0) {
        return FAIL(store->error, STATUS_ILLEGAL, "nothing_to_print",
                    "That work has no positions that all pupils share.");
    }
    json_t *cards = json_array();
    for (const Task *task = tasks.items; task < tasks.items + tasks.count; task++) {
        json_t *card = NULL;
        TRY(task_check_fair(store, work->kind, task));
        TRY(task_card(store, task, &card));
        json_push(cards, card);
    }
    *reply = json_pack("{so}", "tasks", cards);
    return STATUS_OK;
}
