/* The shortcuts that keep a cache, or are too long to inline. shortcuts.h says what they are for. */
#define DEFINING_SHORTCUTS
#include "shortcuts.h"
#include <structmember.h>

#ifndef Py_GIL_DISABLED

/* Names */

#define MEANING_BITS 12
static Meaning meanings[1 << MEANING_BITS];

static inline Meaning *entry_for(void *owner, PyObject *name) {
    uint64_t mixed = ((uint64_t)(uintptr_t)owner * 31 + (uintptr_t)name) * UINT64_C(0x9E3779B97F4A7C15);
    return &meanings[mixed >> (64 - MEANING_BITS)];
}

static inline int is_about(Meaning *entry, void *owner, PyObject *name) {
    return entry->owner == owner && entry->name == name;
}

static void remember(Meaning *entry, void *owner, PyObject *name, PyObject *value, Py_ssize_t offset) {
    Meaning old = *entry;
    *entry = (Meaning){Py_NewRef((PyObject *)owner), Py_NewRef(name), Py_XNewRef(value), offset};
    Py_XDECREF(old.owner);
    Py_XDECREF(old.name);
    Py_XDECREF(old.value);
}

PyTypeObject *Shortcut_struct_metaclass;

static inline int is_struct_class(PyObject *object) {
    PyTypeObject *metaclass = Py_TYPE(object);
    if (likely(metaclass == Shortcut_struct_metaclass)) return 1;
    if (Shortcut_struct_metaclass != NULL || strcmp(metaclass->tp_name, "msgspec._core.StructMeta") != 0) return 0;
    Shortcut_struct_metaclass = metaclass;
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

static CPy_NOINLINE PyObject *learn_attribute(Meaning *first, PyObject *object, PyObject *name) {
    PyTypeObject *type = Py_TYPE(object);
    PyObject *value = PyObject_GetAttr(object, name);
    if (value == NULL) return NULL;
    if (type == &PyModule_Type) {
        if (first->owner == NULL && is_never_rebound(value)) remember(first, object, name, value, 0);
    } else if (is_struct_class((PyObject *)type) && !is_about(entry_for(type, name), type, name)) {
        remember(entry_for(type, name), type, name, NULL, field_offset(type, name));
    }
    return value;
}

PyObject *Shortcut_LookUpAttr(Meaning *first, PyObject *object, PyObject *name) {
    Meaning *entry = entry_for(Py_TYPE(object), name);
    if (!is_about(entry, Py_TYPE(object), name) || !entry->offset) return learn_attribute(first, object, name);
    if (unlikely(first->owner == NULL)) remember(first, entry->owner, name, NULL, entry->offset);
    PyObject *value = *(PyObject **)((char *)object + entry->offset);
    return likely(value != NULL) ? Py_NewRef(value) : PyObject_GetAttr(object, name);
}

PyObject *Shortcut_LookUpItem(Meaning *first, PyObject *dict, PyObject *key) {
    PyObject *value = CPyDict_GetItem(dict, key);
    if (value == NULL || first->owner != NULL || !is_never_rebound(value)) return value;
    /* Only a module's globals have this. */
    if (PyDict_GetItemString(dict, "__spec__") != NULL) remember(first, dict, key, value, 0);
    return value;
}

/* Making structs */

struct Recipe {
    PyObject *type; /* NULL if this place makes nothing that a recipe can */
    PyObject *names;
    size_t count;
    Py_ssize_t size;
    struct {
        Py_ssize_t offset;
        Py_ssize_t argument; /* or -1 for the default */
        PyObject *usual;
    } fields[];
};

static Recipe no_recipe;
static destructor usual_release;

/* msgspec's own looks up each field of each base class. */
static void release(PyObject *made) {
    PyTypeObject *type = Py_TYPE(made);
    if (unlikely(type->tp_dealloc != release)) return usual_release(made); /* on behalf of a subclass */
    PyObject **end = (PyObject **)((char *)made + type->tp_basicsize);
    for (PyObject **field = (PyObject **)(made + 1); field < end; field++) Spare_XDecref(*field);
    Spare_FreeStruct(made);
    Py_DECREF(type);
}

static void release_quickly(PyTypeObject *type) {
    if (usual_release == NULL) usual_release = type->tp_dealloc;
    if (type->tp_dealloc == usual_release && !type->tp_finalize && !type->tp_del) type->tp_dealloc = release;
}

static Py_ssize_t argument_for(PyObject *field, Py_ssize_t place, size_t count, PyObject *names) {
    Py_ssize_t unnamed = PyVectorcall_NARGS(count);
    if (place < unnamed) return place;
    for (Py_ssize_t each = 0; names != NULL && each < PyTuple_GET_SIZE(names); each++) {
        if (CPyStr_Equal(PyTuple_GET_ITEM(names, each), field)) return unnamed + each;
    }
    return -1;
}

static int is_among(PyObject *value, PyObject *tuple) {
    for (Py_ssize_t place = 0; place < PyTuple_GET_SIZE(tuple); place++) {
        if (PyTuple_GET_ITEM(tuple, place) == value) return 1;
    }
    return 0;
}

/* Copied from a struct that msgspec has made, if it is nothing but its fields, and each holds an argument or
 * one of the class's own defaults. */
static Recipe *recipe_of(PyObject *made, PyObject *const *args, size_t count, PyObject *names) {
    PyTypeObject *type = Py_TYPE(made);
    if (PyType_IS_GC(type) || PyObject_HasAttrString(made, "__post_init__")) return NULL;
    PyObject *fields = PyObject_GetAttrString(made, "__struct_fields__");
    PyObject *defaults = fields ? PyObject_GetAttrString((PyObject *)type, "__struct_defaults__") : NULL;
    Recipe *recipe = NULL;
    Py_ssize_t size = defaults && PyTuple_Check(fields) && PyTuple_Check(defaults) ? PyTuple_GET_SIZE(fields) : -1;
    if (size >= 0 && (size_t)type->tp_basicsize == sizeof(PyObject) + (size_t)size * sizeof(PyObject *)) {
        recipe = PyMem_Malloc(sizeof(Recipe) + (size_t)size * sizeof recipe->fields[0]);
    }
    for (Py_ssize_t place = 0; recipe != NULL && place < size; place++) {
        PyObject *field = PyTuple_GET_ITEM(fields, place);
        Py_ssize_t offset = field_offset(type, field), argument = argument_for(field, place, count, names);
        PyObject *value = offset ? *(PyObject **)((char *)made + offset) : NULL;
        recipe->fields[place].offset = offset;
        recipe->fields[place].argument = argument;
        recipe->fields[place].usual = value; /* The class keeps its defaults alive. */
        if (argument < 0 ? !is_among(value, defaults) : value != args[argument]) {
            PyMem_Free(recipe);
            recipe = NULL;
        }
    }
    if (recipe != NULL) *recipe = (Recipe){Py_NewRef((PyObject *)type), Py_XNewRef(names), count, size};
    Py_XDECREF(fields);
    Py_XDECREF(defaults);
    PyErr_Clear();
    return recipe;
}

static PyObject *usual_replace;

static void note_if_replace(PyObject *callable) {
    if (usual_replace == NULL && PyCFunction_Check(callable)) {
        PyCFunctionObject *function = (PyCFunctionObject *)callable;
        int is_msgspecs = function->m_module != NULL && PyUnicode_Check(function->m_module) &&
                          PyUnicode_CompareWithASCIIString(function->m_module, "msgspec._core") == 0;
        if (is_msgspecs && strcmp(function->m_ml->ml_name, "replace") == 0) usual_replace = Py_NewRef(callable);
    }
}

/* `msgspec.structs.replace`, for a struct that a recipe can make. */
static PyObject *replace(PyObject *const *args, size_t count, PyObject *names) {
    PyTypeObject *type = PyVectorcall_NARGS(count) == 1 && names != NULL ? Py_TYPE(args[0]) : NULL;
    if (type == NULL || type->tp_dealloc != release) return PyObject_Vectorcall(usual_replace, args, count, names);
    PyObject *made = Spare_NewStruct(type);
    if (made == NULL) return NULL;
    size_t size = ((size_t)type->tp_basicsize - sizeof *made) / sizeof made;
    PyObject **fields = (PyObject **)(made + 1), **originals = (PyObject **)(args[0] + 1);
    for (size_t place = 0; place < size; place++) fields[place] = Py_XNewRef(originals[place]);
    for (Py_ssize_t place = 0; place < PyTuple_GET_SIZE(names); place++) {
        PyObject *name = PyTuple_GET_ITEM(names, place);
        Meaning *entry = entry_for(type, name);
        if (unlikely(!is_about(entry, type, name))) remember(entry, type, name, NULL, field_offset(type, name));
        if (unlikely(!is_about(entry, type, name) || !entry->offset)) {
            Py_DECREF(made);
            return PyObject_Vectorcall(usual_replace, args, count, names);
        }
        Py_XSETREF(*(PyObject **)((char *)made + entry->offset), Py_NewRef(args[1 + place]));
    }
    return made;
}

static CPy_NOINLINE PyObject *learn_call(
    Recipe **kept, PyObject *callable, PyObject *const *args, size_t count, PyObject *names
) {
    PyObject *made = PyObject_Vectorcall(callable, args, count, names);
    if (made == NULL || *kept != NULL) return made;
    int is_struct = is_struct_class(callable) && Py_IS_TYPE(made, (PyTypeObject *)callable);
    Recipe *recipe = is_struct ? recipe_of(made, args, count, names) : NULL;
    *kept = recipe ? recipe : &no_recipe;
    note_if_replace(callable);
    if (recipe != NULL) release_quickly(Py_TYPE(made));
    return made;
}

PyObject *Shortcut_Call(Recipe **kept, PyObject *callable, PyObject *const *args, size_t count, PyObject *names) {
    Recipe *recipe = *kept;
    if (unlikely(recipe == NULL)) return learn_call(kept, callable, args, count, names);
    if (recipe->type != callable || recipe->names != names || recipe->count != count) {
        return callable == usual_replace ? replace(args, count, names) : PyObject_Vectorcall(callable, args, count, names);
    }
    PyObject *made = Spare_NewStruct((PyTypeObject *)callable);
    for (Py_ssize_t place = 0; made != NULL && place < recipe->size; place++) {
        Py_ssize_t argument = recipe->fields[place].argument;
        PyObject *value = argument < 0 ? recipe->fields[place].usual : args[argument];
        *(PyObject **)((char *)made + recipe->fields[place].offset) = Py_NewRef(value);
    }
    return made;
}

/* Type checks */

static CPy_NOINLINE int is_instance_of_other(PyObject *object, PyObject *classes) {
    if (!PyTuple_CheckExact(classes)) return PyObject_IsInstance(object, classes);
    for (Py_ssize_t place = 0; place < PyTuple_GET_SIZE(classes); place++) {
        int found = Shortcut_IsInstance(object, PyTuple_GET_ITEM(classes, place));
        if (found) return found;
    }
    return 0;
}

int Shortcut_IsOfClasses(PyObject *object, PyObject *classes) {
    if (unlikely(!is_struct_class(classes))) return is_instance_of_other(object, classes);
    return is_among(classes, Py_TYPE(object)->tp_mro);
}

/* Numbers, and lists of them */

PyObject *Shortcut_boxes[BOXES];

PyObject *Shortcut_MakeBox(CPyTagged number) {
    PyObject *box = CPyTagged_StealAsObject(number);
    if (Shortcut_BoxPlace(number) < BOXES) Shortcut_boxes[Shortcut_BoxPlace(number)] = Py_NewRef(box);
    return box;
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
