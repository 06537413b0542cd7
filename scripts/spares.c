/* spares.h says what these are for. */
#define DEFINING_SHORTCUTS
#include "spares.h"

#ifdef KEEPS_SPARES

#define SPARES 255
#define ROOMY 8 /* A short list is usually appended to next, which would move it. */
#define LONGEST_LIST 32
#define LONGEST_TUPLE 16
#define MOST_WORDS 48 /* in an object */
#define DEEPEST 32    /* Lists and tuples nested deeper are left to CPython, which guards the C stack. */

typedef struct {
    size_t count;
    PyObject *spares[SPARES];
} Shelf;

static Shelf lists, tuples[LONGEST_TUPLE + 1], instances[MOST_WORDS + 1], structs[MOST_WORDS + 1];

static inline PyObject *take(Shelf *shelf) {
    return shelf->spares[--shelf->count];
}

static inline int put(Shelf *shelf, PyObject *object) {
    if (unlikely(shelf->count == SPARES)) return 0;
    shelf->spares[shelf->count++] = object;
    return 1;
}

/* Lists and tuples. A spare one keeps its last reference, and a list keeps its room. */

static inline PyObject **items_of(PyObject *list) {
    return ((PyListObject *)list)->ob_item;
}

static inline void release_items(PyObject **items, Py_ssize_t count) {
    for (Py_ssize_t place = 0; place < count; place++) {
        PyObject *item = items[place];
        items[place] = NULL;
        Spare_XDecref(item);
    }
}

static int depth;

static CPy_NOINLINE void drop_list(PyObject *list) {
    PyObject_GC_UnTrack(list);
    if (Py_SIZE(list)) {
        depth++;
        release_items(items_of(list), Py_SIZE(list));
        depth--;
        Py_SET_SIZE(list, 0);
    }
    if (!put(&lists, list)) Py_DECREF(list);
}

static CPy_NOINLINE void drop_tuple(PyObject *tuple) {
    PyObject_GC_UnTrack(tuple);
    depth++;
    release_items(((PyTupleObject *)tuple)->ob_item, Py_SIZE(tuple));
    depth--;
    if (!put(&tuples[Py_SIZE(tuple)], tuple)) Py_DECREF(tuple);
}

static inline int is_short(Py_ssize_t size) {
    return size > 0 && size <= LONGEST_TUPLE;
}

void Spare_Drop(PyObject *object) {
    if (PyList_CheckExact(object) && ((PyListObject *)object)->allocated <= LONGEST_LIST && depth < DEEPEST) {
        drop_list(object);
    } else if (PyTuple_CheckExact(object) && is_short(Py_SIZE(object)) && depth < DEEPEST) {
        drop_tuple(object);
    } else {
        Py_DECREF(object);
    }
}

PyObject *Spare_EmptyList(void) {
    if (unlikely(!lists.count)) return PyList_New(0);
    PyObject *list = take(&lists);
    PyObject_GC_Track(list);
    return list;
}

/* An empty list with room for so many. */
static inline PyObject *list_for(Py_ssize_t size) {
    if (likely(lists.count && size <= ((PyListObject *)lists.spares[lists.count - 1])->allocated)) {
        return Spare_EmptyList();
    }
    PyObject *list = PyList_New(size > 0 && size < ROOMY ? ROOMY : size);
    if (likely(list != NULL)) Py_SET_SIZE(list, 0);
    return list;
}

PyObject *Spare_NewList(Py_ssize_t size) {
    if (unlikely(size < 0)) return PyList_New(size);
    PyObject *list = list_for(size);
    if (unlikely(list == NULL)) return NULL;
    for (Py_ssize_t place = 0; place < size; place++) items_of(list)[place] = NULL;
    Py_SET_SIZE(list, size);
    return list;
}

/* The list has room for them. */
static inline void add(PyObject *list, PyObject **items, Py_ssize_t count) {
    Py_ssize_t size = Py_SIZE(list);
    PyObject **into = items_of(list);
    for (Py_ssize_t place = 0; place < count; place++) into[size + place] = Py_NewRef(items[place]);
    Py_SET_SIZE(list, size + count);
}

/* Making a list can run the collector, and so any code. Only a spare is sure not to change what is copied. */
static inline int has_spare_for(Py_ssize_t size) {
    if (unlikely(!lists.count || size > LONGEST_LIST)) return 0;
    PyListObject *list = (PyListObject *)lists.spares[lists.count - 1];
    if (likely(size <= list->allocated)) return 1;
    Py_ssize_t room = (size + ROOMY - 1) / ROOMY * ROOMY;
    PyObject **items = PyMem_Realloc(list->ob_item, (size_t)room * sizeof *items);
    if (items == NULL) return 0;
    list->ob_item = items;
    list->allocated = room;
    return 1;
}

static inline PyObject *spare_copy(PyObject *items) {
    PyObject *list = Spare_EmptyList();
    add(list, PySequence_Fast_ITEMS(items), Py_SIZE(items));
    return list;
}

PyObject *Spare_CopyList(PyObject *list) {
    return PyList_CheckExact(list) && has_spare_for(Py_SIZE(list)) ? spare_copy(list) : CPyList_Copy(list);
}

PyObject *Spare_AsList(PyObject *items) {
    int is_plain = PyTuple_CheckExact(items) || PyList_CheckExact(items);
    return is_plain && has_spare_for(Py_SIZE(items)) ? spare_copy(items) : PySequence_List(items);
}

PyObject *Spare_Concat(PyObject *first, PyObject *second) {
    if (!PyList_CheckExact(first) || !PyList_CheckExact(second) || !has_spare_for(Py_SIZE(first) + Py_SIZE(second))) {
        return CPySequence_Concat(first, second);
    }
    PyObject *list = spare_copy(first);
    add(list, items_of(second), Py_SIZE(second));
    return list;
}

PyObject *Spare_NewTuple(Py_ssize_t size) {
    if (!is_short(size) || !tuples[size].count) return PyTuple_New(size);
    PyObject *tuple = take(&tuples[size]);
    PyObject_GC_Track(tuple);
    return tuple;
}

PyObject *Spare_AsTuple(PyObject *list) {
    Py_ssize_t size = PyList_CheckExact(list) ? Py_SIZE(list) : 0;
    if (!is_short(size) || !tuples[size].count) return PyList_AsTuple(list);
    PyObject *tuple = take(&tuples[size]);
    unsigned long flags = 0;
    for (Py_ssize_t place = 0; place < size; place++) {
        PyObject *item = items_of(list)[place];
        flags |= Py_TYPE(item)->tp_flags;
        ((PyTupleObject *)tuple)->ob_item[place] = Py_NewRef(item);
    }
    /* The collector would itself forget a tuple that holds nothing of its concern. */
    if (flags & Py_TPFLAGS_HAVE_GC) PyObject_GC_Track(tuple);
    return tuple;
}

/* Instances and structs. A spare one is bare memory, which serves any class of its size. */

static inline size_t words_in(PyTypeObject *type) {
    return (size_t)type->tp_basicsize / sizeof(void *);
}

static inline PyObject *revived(Shelf *shelf, PyTypeObject *type) {
    PyObject *object = take(shelf);
    Py_SET_TYPE(object, (PyTypeObject *)Py_NewRef((PyObject *)type));
    Py_SET_REFCNT(object, 1);
    return object;
}

static PyObject *new_instance(PyTypeObject *type, Py_ssize_t items) {
    Shelf *shelf = &instances[words_in(type)];
    if (unlikely(!shelf->count)) return PyType_GenericAlloc(type, items);
    PyObject *object = revived(shelf, type);
    memset(object + 1, 0, (size_t)type->tp_basicsize - sizeof *object);
    PyObject_GC_Track(object);
    return object;
}

static void free_instance(void *object) {
    if (!put(&instances[words_in(Py_TYPE((PyObject *)object))], object)) PyObject_GC_Del(object);
}

PyObject *Spare_Adopt(PyObject *made) {
    PyTypeObject *type = (PyTypeObject *)made;
    if (made == NULL) return NULL;
    /* A subclass inherits these, and may not qualify. */
    if (type->tp_alloc == new_instance) type->tp_alloc = PyType_GenericAlloc;
    if (type->tp_free == free_instance) type->tp_free = PyObject_GC_Del;
    int is_usual = type->tp_alloc == PyType_GenericAlloc && type->tp_free == PyObject_GC_Del;
    int has_extras = type->tp_itemsize || type->tp_dictoffset || type->tp_weaklistoffset || type->tp_finalize;
    if (is_usual && !has_extras && words_in(type) <= MOST_WORDS && type->tp_basicsize % sizeof(void *) == 0) {
        type->tp_alloc = new_instance;
        type->tp_free = free_instance;
    }
    return made;
}

PyObject *Spare_NewStruct(PyTypeObject *type) {
    size_t words = words_in(type);
    return likely(words <= MOST_WORDS && structs[words].count) ? revived(&structs[words], type) : PyObject_New(PyObject, type);
}

void Spare_FreeStruct(PyObject *object) {
    size_t words = words_in(Py_TYPE(object));
    if (words > MOST_WORDS || !put(&structs[words], object)) Py_TYPE(object)->tp_free(object);
}

#endif
