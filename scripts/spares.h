/* Keeps the small objects that compiled code has finished with, and hands them out again.
 *
 * The rules and the bots make a list, a tuple or an object every few hundred instructions, and CPython's way of
 * making and freeing them was a third of a game's time. A spare is empty, is hidden from the collector, and has
 * no other owner. There are at most SPARES of each size.
 */
#ifndef DOORKICK_SPARES_H
#define DOORKICK_SPARES_H
#include <CPy.h>

/* The spares rely on the GIL, and would upset a debug build's count of references. They also rely on what is
 * inside a list and a tuple, so a Python that they have not been tried on does without them. So does a build
 * with -DNO_SPARES, which is for measuring them and for memory checkers. */
#if !defined(Py_GIL_DISABLED) && !defined(Py_REF_DEBUG) && PY_VERSION_HEX < 0x030E0000 && !defined(NO_SPARES)
#define KEEPS_SPARES

/* Gives up the last reference to an object. */
void Spare_Drop(PyObject *object);

static inline void Spare_Decref(PyObject *object) {
    if (Py_REFCNT(object) == 1) Spare_Drop(object);
    else Py_DECREF(object);
}

static inline void Spare_XDecref(PyObject *object) {
    if (object != NULL) Spare_Decref(object);
}

PyObject *Spare_EmptyList(void);
PyObject *Spare_NewList(Py_ssize_t size);
PyObject *Spare_NewTuple(Py_ssize_t size);
PyObject *Spare_CopyList(PyObject *list);
PyObject *Spare_AsList(PyObject *items);
PyObject *Spare_AsTuple(PyObject *list);
PyObject *Spare_Concat(PyObject *first, PyObject *second);

/* Has a compiled class's instances kept as spares. It returns the class, which may be NULL. */
PyObject *Spare_Adopt(PyObject *type);

/* For a struct that the collector does not know. A new one's fields are not set, nor an old one's released. */
PyObject *Spare_NewStruct(PyTypeObject *type);
void Spare_FreeStruct(PyObject *object);

#ifndef DEFINING_SHORTCUTS
#undef CPy_DECREF
#undef CPy_XDECREF
#undef CPy_DECREF_NO_IMM
#undef CPy_XDECREF_NO_IMM
#undef Py_CLEAR
#define CPy_DECREF(object) Spare_Decref((PyObject *)(object))
#define CPy_XDECREF(object) Spare_XDecref((PyObject *)(object))
#define CPy_DECREF_NO_IMM CPy_DECREF
#define CPy_XDECREF_NO_IMM CPy_XDECREF
#define Py_CLEAR(field) do { PyObject *old = (PyObject *)(field); (field) = NULL; Spare_XDecref(old); } while (0)

/* The trashcan guards the C stack against long chains of objects. Ours are no longer than a seat's cards. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc)
#define CPy_TRASHCAN_END(object)

#define PyList_New(size) ((size) == 0 ? Spare_EmptyList() : Spare_NewList(size))
#define PyTuple_New Spare_NewTuple
#define CPyList_Copy Spare_CopyList
#define PySequence_List Spare_AsList
#define PyList_AsTuple Spare_AsTuple
#define CPySequence_Concat Spare_Concat
#define CPyType_FromTemplate(...) Spare_Adopt(CPyType_FromTemplate(__VA_ARGS__))
#endif

#else
#define Spare_XDecref Py_XDECREF
#define Spare_NewStruct(type) PyObject_New(PyObject, type)
#define Spare_FreeStruct(object) Py_TYPE(object)->tp_free(object)
#endif
#endif
