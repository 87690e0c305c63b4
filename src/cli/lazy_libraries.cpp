// libzip and libxlsxwriter come only as shared libraries, and bring OpenSSL's with them. Loading
// those would take a third of `coin`'s time, so a release links these stand-ins, which load the
// real functions at their first use. A function missing here is simply linked as usual.
#include <dlfcn.h>
#include <xlsxwriter.h>
#include <zip.h>

#include "text/failure.hpp"

namespace {

void* load(const char* library, const char* name) {
  void* handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
  void* function = handle == nullptr ? nullptr : dlsym(handle, name);
  if (function == nullptr) scorebook::fail("cannot_read.library", library);
  return function;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)
#define LAZY(library, Result, name, parameters, arguments)                            \
  Result name parameters {                                                            \
    static const auto real = reinterpret_cast<decltype(&name)>(load(library, #name)); \
    return real arguments;                                                            \
  }

// clang-format off
LAZY(LIBZIP, zip_source_t*, zip_source_buffer_create, (const void* a, zip_uint64_t b, int c, zip_error_t* d), (a, b, c, d))
LAZY(LIBZIP, void, zip_source_free, (zip_source_t* a), (a))
LAZY(LIBZIP, zip_t*, zip_open_from_source, (zip_source_t* a, int b, zip_error_t* c), (a, b, c))
LAZY(LIBZIP, void, zip_discard, (zip_t* a), (a))
LAZY(LIBZIP, zip_int64_t, zip_get_num_entries, (zip_t* a, zip_flags_t b), (a, b))
LAZY(LIBZIP, int, zip_stat_index, (zip_t* a, zip_uint64_t b, zip_flags_t c, zip_stat_t* d), (a, b, c, d))
LAZY(LIBZIP, zip_int64_t, zip_name_locate, (zip_t* a, const char* b, zip_flags_t c), (a, b, c))
LAZY(LIBZIP, zip_file_t*, zip_fopen, (zip_t* a, const char* b, zip_flags_t c), (a, b, c))
LAZY(LIBZIP, zip_int64_t, zip_fread, (zip_file_t* a, void* b, zip_uint64_t c), (a, b, c))
LAZY(LIBZIP, int, zip_fclose, (zip_file_t* a), (a))

LAZY(LIBXLSXWRITER, lxw_workbook*, workbook_new, (const char* a), (a))
LAZY(LIBXLSXWRITER, lxw_error, workbook_close, (lxw_workbook* a), (a))
LAZY(LIBXLSXWRITER, void, lxw_workbook_free, (lxw_workbook* a), (a))
LAZY(LIBXLSXWRITER, char*, lxw_strerror, (lxw_error a), (a))
LAZY(LIBXLSXWRITER, lxw_worksheet*, workbook_add_worksheet, (lxw_workbook* a, const char* b), (a, b))
LAZY(LIBXLSXWRITER, lxw_format*, workbook_add_format, (lxw_workbook* a), (a))
LAZY(LIBXLSXWRITER, void, format_set_bold, (lxw_format* a), (a))
LAZY(LIBXLSXWRITER, void, format_set_bottom, (lxw_format* a, uint8_t b), (a, b))
LAZY(LIBXLSXWRITER, void, format_set_num_format, (lxw_format* a, const char* b), (a, b))
LAZY(LIBXLSXWRITER, lxw_error, worksheet_set_column, (lxw_worksheet* a, lxw_col_t b, lxw_col_t c, double d, lxw_format* e), (a, b, c, d, e))
LAZY(LIBXLSXWRITER, void, worksheet_freeze_panes, (lxw_worksheet* a, lxw_row_t b, lxw_col_t c), (a, b, c))
LAZY(LIBXLSXWRITER, lxw_error, worksheet_autofilter, (lxw_worksheet* a, lxw_row_t b, lxw_col_t c, lxw_row_t d, lxw_col_t e), (a, b, c, d, e))
LAZY(LIBXLSXWRITER, lxw_error, worksheet_write_number, (lxw_worksheet* a, lxw_row_t b, lxw_col_t c, double d, lxw_format* e), (a, b, c, d, e))
LAZY(LIBXLSXWRITER, lxw_error, worksheet_write_string, (lxw_worksheet* a, lxw_row_t b, lxw_col_t c, const char* d, lxw_format* e), (a, b, c, d, e))
// clang-format on
// NOLINTEND(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)
