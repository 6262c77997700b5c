/* Stands in for Screen Saver Settings, which Wine lacks: a white window for the preview, whose
   handle it prints. It destroys the window, but lives on, when a file named "destroy" appears. */
#include <stdio.h>
#include <windows.h>

static LRESULT CALLBACK handle(HWND window, UINT message, WPARAM detail, LPARAM more) {
    if (message == WM_TIMER && DeleteFileA("destroy")) DestroyWindow(window);
    HWND child = GetWindow(window, GW_CHILD);
    RECT outer, inner;
    if (message == WM_TIMER && IsWindowVisible(child) && GetWindowRect(window, &outer) &&
        GetWindowRect(child, &inner) && EqualRect(&outer, &inner))
        fprintf(stderr, "is filled by a child\n");
    if (message == WM_ENABLE) fprintf(stderr, detail ? "is enabled\n" : "is disabled\n");
    fflush(stderr);
    return DefWindowProcA(window, message, detail, more);
}

int main(void) {
    WNDCLASSA kind = {.lpfnWndProc = handle, .hbrBackground = GetStockObject(WHITE_BRUSH), .lpszClassName = "panel"};
    RegisterClassA(&kind);
    HWND window = CreateWindowA("panel", "panel", WS_POPUP | WS_VISIBLE | WS_CLIPCHILDREN, 40, 30, 152, 112, 0, 0, 0, 0);
    SetTimer(window, 1, 50, 0);
    fprintf(stderr, "handle %lu.\n", (unsigned long)(UINT_PTR)window);
    fflush(stderr);
    for (MSG message; GetMessageA(&message, 0, 0, 0);) DispatchMessageA(&message);
}
