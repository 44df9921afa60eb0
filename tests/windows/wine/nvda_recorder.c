/* Stands in for NVDA's controller library, and writes each call as a line of NVDA_RECORD.
   It "stops running" once the file NVDA_GONE exists. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define CALL __declspec(dllexport) unsigned long __stdcall

static unsigned long record(const char *call, const wchar_t *text) {
    static SRWLOCK turn = SRWLOCK_INIT; /* Speech and braille come from two threads. */
    char utf8[16384] = "";
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
    AcquireSRWLockExclusive(&turn);
    FILE *file = _wfopen(_wgetenv(L"NVDA_RECORD"), L"ab");
    fprintf(file, "%s\t%s\n", call, utf8);
    fclose(file);
    ReleaseSRWLockExclusive(&turn);
    return 0;
}

CALL nvdaController_speakText(const wchar_t *text) { return record("speak", text); }
CALL nvdaController_brailleMessage(const wchar_t *text) { return record("braille", text); }
CALL nvdaController_cancelSpeech(void) { return record("cancel", L""); }

CALL nvdaController_testIfRunning(void) {
    return GetFileAttributesW(_wgetenv(L"NVDA_GONE")) != INVALID_FILE_ATTRIBUTES;
}
