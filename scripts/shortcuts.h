/* Quicker forms of the CPython calls that mypyc's output makes most. They hold no rule of any game.
 *
 * mypyc compiles its own classes well, but treats a msgspec struct as any object: each field is found by name,
 * each isinstance asks the metaclass, and each mention of the class is a lookup in a module. That was three
 * quarters of a game's time. Like the interpreter's own caches, these remember such answers. Each falls back on
 * the call that it stands for, whenever it meets anything unusual.
 *
 * They assume that a name for a struct class or a module is never rebound, as mypyc does of its own classes.
 */
#ifndef DOORKICK_SHORTCUTS_H
#define DOORKICK_SHORTCUTS_H
#include "spares.h"

/* These handle errors and huge numbers. Saying so moves the code that calls them out of the way. */
#define SELDOM_CALLED(function) extern __typeof__(function) function __attribute__((cold))
SELDOM_CALLED(CPy_AddTraceback);
SELDOM_CALLED(CPy_TypeError);
SELDOM_CALLED(CPy_TypeErrorTraceback);
SELDOM_CALLED(CPyError_OutOfMemory);
SELDOM_CALLED(CPyTagged_IncRef);
SELDOM_CALLED(CPyTagged_DecRef);
SELDOM_CALLED(CPyTagged_IsEq_);
SELDOM_CALLED(CPyTagged_IsLt_);
SELDOM_CALLED(CPyTagged_Add_);
SELDOM_CALLED(CPyTagged_Subtract_);

/* The caches rely on the GIL. */
#ifndef Py_GIL_DISABLED

/* What a name means on a struct class, or in a module or its globals. It owns its references, so no other
 * object can come to have the address of one of them. */
typedef struct {
    PyObject *owner;
    PyObject *name;
    PyObject *value;   /* in a module */
    Py_ssize_t offset; /* of a struct's field; 0 if the name is no field */
} Meaning;

/* Each place in the code keeps the first meaning that it met, and a table keeps the others. */
PyObject *Shortcut_LookUpAttr(Meaning *first, PyObject *object, PyObject *name);
PyObject *Shortcut_LookUpItem(Meaning *first, PyObject *dict, PyObject *key);

static inline PyObject *Shortcut_GetAttr(Meaning *first, PyObject *object, PyObject *name) {
    if (likely(first->owner == (PyObject *)Py_TYPE(object) && first->name == name)) {
        PyObject *value = *(PyObject **)((char *)object + first->offset);
        if (likely(value != NULL)) return Py_NewRef(value);
    } else if (first->owner == object && first->name == name && first->value != NULL) {
        return Py_NewRef(first->value);
    }
    return Shortcut_LookUpAttr(first, object, name);
}

static inline PyObject *Shortcut_GetItem(Meaning *first, PyObject *dict, PyObject *key) {
    if (likely(first->owner == dict && first->name == key)) return Py_NewRef(first->value);
    return Shortcut_LookUpItem(first, dict, key);
}

/* How one place in the code makes its struct. */
typedef struct Recipe Recipe;
PyObject *Shortcut_Call(Recipe **kept, PyObject *callable, PyObject *const *args, size_t count, PyObject *names);

extern PyTypeObject *Shortcut_struct_metaclass __attribute__((visibility("hidden")));
int Shortcut_IsOfClasses(PyObject *object, PyObject *classes);

static inline int Shortcut_IsInstance(PyObject *object, PyObject *classes) {
    int is_leaf = Py_TYPE(classes) == Shortcut_struct_metaclass && ((PyTypeObject *)classes)->tp_subclasses == NULL;
    return is_leaf ? (PyObject *)Py_TYPE(object) == classes : Shortcut_IsOfClasses(object, classes);
}

int Shortcut_Contains(PyObject *items, PyObject *wanted);
int Shortcut_Remove(PyObject *list, PyObject *wanted);

/* The numbers from -1 up, each made once. CPython keeps only those up to 256. */
#define BOXES 16384
extern PyObject *Shortcut_boxes[BOXES] __attribute__((visibility("hidden")));
PyObject *Shortcut_MakeBox(CPyTagged number);

static inline size_t Shortcut_BoxPlace(CPyTagged number) {
    return CPyTagged_CheckLong(number) ? BOXES : (size_t)(CPyTagged_ShortAsSsize_t(number) + 1);
}

static inline PyObject *Shortcut_Box(CPyTagged number) {
    size_t place = Shortcut_BoxPlace(number);
    return likely(place < BOXES && Shortcut_boxes[place]) ? Py_NewRef(Shortcut_boxes[place]) : Shortcut_MakeBox(number);
}

static inline PyObject *Shortcut_ListItem(PyObject *list, CPyTagged index) {
    Py_ssize_t size = PyList_GET_SIZE(list), place = CPyTagged_ShortAsSsize_t(index);
    if (place < 0) place += size;
    if (unlikely(CPyTagged_CheckLong(index) || (size_t)place >= (size_t)size)) return NULL;
    return PyList_GET_ITEM(list, place);
}

static inline PyObject *Shortcut_ListGetItemBorrow(PyObject *list, CPyTagged index) {
    PyObject *item = Shortcut_ListItem(list, index);
    return likely(item != NULL) ? item : CPyList_GetItemBorrow(list, index);
}

static inline PyObject *Shortcut_ListGetItem(PyObject *list, CPyTagged index) {
    PyObject *item = Shortcut_ListItem(list, index);
    return likely(item != NULL) ? Py_NewRef(item) : CPyList_GetItem(list, index);
}

static inline int Shortcut_Append(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return PyList_Append(list, item);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    return 0;
}

static inline char Shortcut_EqualLiteral(PyObject *text, PyObject *literal, Py_ssize_t length) {
    if (text == literal) return 1;
    if (PyUnicode_GET_LENGTH(text) != length) return 0;
    int are_interned = PyUnicode_CHECK_INTERNED(text) && PyUnicode_CHECK_INTERNED(literal);
    return !are_interned && CPyStr_EqualLiteral(text, literal, length);
}

#ifndef DEFINING_SHORTCUTS
#undef CPyObject_GetAttr
#define CPyObject_GetAttr(...) ({ static Meaning first; Shortcut_GetAttr(&first, __VA_ARGS__); })
#define CPyDict_GetItem(...) ({ static Meaning first; Shortcut_GetItem(&first, __VA_ARGS__); })
#define PyObject_Vectorcall(...) ({ static Recipe *kept; Shortcut_Call(&kept, __VA_ARGS__); })
#define PyObject_IsInstance Shortcut_IsInstance
#define PySequence_Contains Shortcut_Contains
#define CPyList_Remove Shortcut_Remove
#define CPyTagged_StealAsObject Shortcut_Box
#define CPyList_GetItem Shortcut_ListGetItem
#define CPyList_GetItemShort Shortcut_ListGetItem
#define CPyList_GetItemBorrow Shortcut_ListGetItemBorrow
#define CPyList_GetItemShortBorrow Shortcut_ListGetItemBorrow
#define PyDict_Size(dict) (((PyDictObject *)(dict))->ma_used)
#define PyList_Append Shortcut_Append
#define CPyStr_EqualLiteral Shortcut_EqualLiteral
#define CPyStr_IsTrue(text) (PyUnicode_GET_LENGTH(text) != 0)
#endif

#endif
#endif
