/* The shortcuts that keep a cache, or are too long to inline. shortcuts.h says what they are for. */
#define DEFINING_SHORTCUTS
#include "shortcuts.h"
#include <structmember.h>

#ifndef Py_GIL_DISABLED

/* What a name means on a struct class, or in a module or its globals. It owns its references, so no other
 * object can come to have the address of one of them. */
typedef struct {
    PyObject *owner;
    PyObject *name;
    PyObject *value;   /* in a module */
    Py_ssize_t offset; /* of a struct's field; 0 if the name is no field */
} Meaning;

#define MEANING_BITS 13
static Meaning meanings[1 << MEANING_BITS];

static inline Meaning *entry_for(void *owner, PyObject *name) {
    uint64_t mixed = ((uint64_t)(uintptr_t)owner * 31 + (uintptr_t)name) * UINT64_C(0x9E3779B97F4A7C15);
    return &meanings[mixed >> (64 - MEANING_BITS)];
}

static inline int is_about(Meaning *entry, void *owner, PyObject *name) {
    return entry->owner == owner && entry->name == name;
}

static void remember(void *owner, PyObject *name, PyObject *value, Py_ssize_t offset) {
    Meaning *entry = entry_for(owner, name), old = *entry;
    *entry = (Meaning){Py_NewRef((PyObject *)owner), Py_NewRef(name), Py_XNewRef(value), offset};
    Py_XDECREF(old.owner);
    Py_XDECREF(old.name);
    Py_XDECREF(old.value);
}

static PyTypeObject *struct_metaclass;

static inline int is_struct_class(PyObject *object) {
    PyTypeObject *metaclass = Py_TYPE(object);
    if (likely(metaclass == struct_metaclass)) return 1;
    if (struct_metaclass != NULL || strcmp(metaclass->tp_name, "msgspec._core.StructMeta") != 0) return 0;
    struct_metaclass = metaclass;
    return 1;
}

/* A function would not do: a decorator rebinds its name. */
static int is_never_rebound(PyObject *value) {
    return PyModule_CheckExact(value) || is_struct_class(value);
}

static Py_ssize_t field_offset(PyTypeObject *type, PyObject *name) {
    Py_ssize_t offset = 0;
    PyObject *found = PyObject_GetAttr((PyObject *)type, name);
    if (found == NULL) {
        PyErr_Clear();
        return 0;
    }
    if (type->tp_getattro == PyObject_GenericGetAttr && Py_IS_TYPE(found, &PyMemberDescr_Type)) {
        PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
        if (member->type == T_OBJECT_EX && PyType_IsSubtype(type, PyDescr_TYPE(found))) offset = member->offset;
    }
    Py_DECREF(found);
    return offset;
}

static CPy_NOINLINE PyObject *learn_attribute(PyObject *object, PyObject *name) {
    PyTypeObject *type = Py_TYPE(object);
    PyObject *value = PyObject_GetAttr(object, name);
    if (value == NULL) return NULL;
    if (type == &PyModule_Type) {
        if (is_never_rebound(value)) remember(object, name, value, 0);
    } else if (is_struct_class((PyObject *)type) && !is_about(entry_for(type, name), type, name)) {
        remember(type, name, NULL, field_offset(type, name));
    }
    return value;
}

PyObject *Shortcut_GetAttr(PyObject *object, PyObject *name) {
    void *owner = PyModule_CheckExact(object) ? (void *)object : (void *)Py_TYPE(object);
    Meaning *entry = entry_for(owner, name);
    if (likely(is_about(entry, owner, name))) {
        PyObject *value = entry->offset ? *(PyObject **)((char *)object + entry->offset) : entry->value;
        if (likely(value != NULL)) return Py_NewRef(value);
    }
    return learn_attribute(object, name);
}

static CPy_NOINLINE PyObject *learn_item(PyObject *dict, PyObject *key) {
    PyObject *value = CPyDict_GetItem(dict, key);
    if (value == NULL || !PyUnicode_CheckExact(key) || !is_never_rebound(value)) return value;
    /* Only a module's globals have this. */
    if (PyDict_GetItemString(dict, "__spec__") != NULL) remember(dict, key, value, 0);
    return value;
}

PyObject *Shortcut_DictGetItem(PyObject *dict, PyObject *key) {
    Meaning *entry = entry_for(dict, key);
    return is_about(entry, dict, key) ? Py_NewRef(entry->value) : learn_item(dict, key);
}

static CPy_NOINLINE int is_instance_of_other(PyObject *object, PyObject *classes) {
    if (!PyTuple_CheckExact(classes)) return PyObject_IsInstance(object, classes);
    for (Py_ssize_t place = 0; place < PyTuple_GET_SIZE(classes); place++) {
        int found = Shortcut_IsInstance(object, PyTuple_GET_ITEM(classes, place));
        if (found) return found;
    }
    return 0;
}

int Shortcut_IsInstance(PyObject *object, PyObject *classes) {
    if (unlikely(!is_struct_class(classes))) return is_instance_of_other(object, classes);
    PyObject *ancestors = Py_TYPE(object)->tp_mro;
    for (Py_ssize_t place = 0; place < PyTuple_GET_SIZE(ancestors); place++) {
        if (PyTuple_GET_ITEM(ancestors, place) == classes) return 1;
    }
    return 0;
}

/* Card numbers and seats, made once: CPython keeps only those up to 256. */
#define LOWEST_BOX (-1)
#define BOXES 8192
static PyObject *boxes[BOXES];

PyObject *Shortcut_Box(CPyTagged number) {
    size_t place = (size_t)(CPyTagged_ShortAsSsize_t(number) - LOWEST_BOX);
    if (unlikely(CPyTagged_CheckLong(number) || place >= BOXES)) return CPyTagged_StealAsObject(number);
    if (unlikely(boxes[place] == NULL)) boxes[place] = CPyTagged_StealAsObject(number);
    return Py_NewRef(boxes[place]);
}

#define ABSENT (-1)
#define UNSURE (-2)

/* The first place of a small number among numbers, or of a text among texts. Anything else is UNSURE. */
static inline Py_ssize_t find(PyObject **items, Py_ssize_t count, PyObject *wanted) {
    PyTypeObject *type = Py_TYPE(wanted);
    if (type == &PyLong_Type) {
        CPyTagged number = CPyTagged_BorrowFromObject(wanted);
        if (CPyTagged_CheckLong(number)) return UNSURE;
        for (Py_ssize_t place = 0; place < count; place++) {
            if (items[place] == wanted) return place;
            if (Py_TYPE(items[place]) != type) return UNSURE;
            if (CPyTagged_BorrowFromObject(items[place]) == number) return place;
        }
        return ABSENT;
    }
    if (type != &PyUnicode_Type) return UNSURE;
    for (Py_ssize_t place = 0; place < count; place++) {
        if (Py_TYPE(items[place]) != type) return UNSURE;
        if (Shortcut_EqualLiteral(items[place], wanted, PyUnicode_GET_LENGTH(wanted))) return place;
    }
    return ABSENT;
}

int Shortcut_Contains(PyObject *items, PyObject *wanted) {
    if (PyList_CheckExact(items) || PyTuple_CheckExact(items)) {
        Py_ssize_t place = find(PySequence_Fast_ITEMS(items), Py_SIZE(items), wanted);
        if (likely(place != UNSURE)) return place != ABSENT;
    }
    return PySequence_Contains(items, wanted);
}

int Shortcut_Remove(PyObject *list, PyObject *wanted) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    PyObject **items = ((PyListObject *)list)->ob_item;
    Py_ssize_t place = find(items, size, wanted);
    if (place < 0) return CPyList_Remove(list, wanted);
    PyObject *removed = items[place];
    memmove(&items[place], &items[place + 1], (size_t)(size - place - 1) * sizeof *items);
    Py_SET_SIZE(list, size - 1);
    Py_DECREF(removed);
    return 0;
}

#endif
