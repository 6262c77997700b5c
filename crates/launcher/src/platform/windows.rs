//! The few Win32 calls that winit does not make.

use std::num::NonZeroIsize;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::System::Power::{POWERBROADCAST_SETTING, RegisterPowerSettingNotification};
use windows_sys::Win32::System::SystemServices::GUID_SESSION_DISPLAY_STATUS;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::EnableWindow;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DEVICE_NOTIFY_WINDOW_HANDLE, GetClientRect, IsWindow, MB_ICONERROR, MessageBoxW, PBT_POWERSETTINGCHANGE,
    SPI_SETSCREENSAVEACTIVE, SPIF_SENDCHANGE, SystemParametersInfoW, WM_POWERBROADCAST,
};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle, Win32WindowHandle};

static DISPLAY_OFF: AtomicBool = AtomicBool::new(false);

/// A window of another process's, which may go at any time.
#[derive(Clone, Copy)]
pub struct Foreign(NonZeroIsize);

impl Foreign {
    /// None unless `handle` names a window.
    pub fn find(handle: i32) -> Option<Self> {
        NonZeroIsize::new(handle as isize).map(Self).filter(|window| window.exists())
    }

    pub fn hwnd(self) -> isize {
        self.0.get()
    }

    pub fn raw(self) -> RawWindowHandle {
        Win32WindowHandle::new(self.0).into()
    }

    pub fn exists(self) -> bool {
        // SAFETY: `IsWindow` takes any value.
        unsafe { IsWindow(self.hwnd() as HWND) != 0 }
    }

    /// Zero once it has gone.
    pub fn client_size(self) -> UVec2 {
        let mut area = RECT::default();
        // SAFETY: `area` is writable, and a stale handle only makes the call fail.
        unsafe { GetClientRect(self.hwnd() as HWND, &mut area) };
        UVec2::new(area.right as u32, area.bottom as u32)
    }

    /// A dialog is modal while its owner takes no input.
    pub fn set_enabled(self, enabled: bool) {
        // SAFETY: a stale handle only makes the call fail.
        unsafe { EnableWindow(self.hwnd() as HWND, enabled.into()) };
    }
}

/// Windows tells that the display is off only to a window that has asked.
pub fn listen_for_display_status(window: &winit::window::Window) {
    let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw()) else {
        return;
    };
    let hwnd = handle.hwnd.get() as HWND;
    // SAFETY: the handle is given out only on the window's own thread, as subclassing requires, and
    // the procedure keeps no state.
    unsafe {
        SetWindowSubclass(hwnd, Some(note_display_status), 0, 0);
        RegisterPowerSettingNotification(hwnd, &GUID_SESSION_DISPLAY_STATUS, DEVICE_NOTIFY_WINDOW_HANDLE);
    }
}

unsafe extern "system" fn note_display_status(
    hwnd: HWND,
    message: u32,
    event: WPARAM,
    detail: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if message == WM_POWERBROADCAST && event == PBT_POWERSETTINGCHANGE as WPARAM {
        // SAFETY: with this event, `detail` points to the one setting that we registered for.
        let setting = unsafe { &*(detail as *const POWERBROADCAST_SETTING) };
        DISPLAY_OFF.store(setting.Data[0] == 0, Ordering::Relaxed);
    }
    // SAFETY: the arguments are the system's own, passed on unchanged.
    unsafe { DefSubclassProc(hwnd, message, event, detail) }
}

pub fn is_display_off() -> bool {
    DISPLAY_OFF.load(Ordering::Relaxed)
}

/// Tells the running session what the registry's `ScreenSaveActive` now says.
pub fn set_saver_active(active: bool) {
    // SAFETY: this action reads no pointer.
    unsafe {
        SystemParametersInfoW(SPI_SETSCREENSAVEACTIVE, active.into(), std::ptr::null_mut(), SPIF_SENDCHANGE)
    };
}

/// For a program with no console and no device to draw its own window with.
pub fn alert(message: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe {
        MessageBoxW(std::ptr::null_mut(), wide(message).as_ptr(), wide("Vivarium").as_ptr(), MB_ICONERROR)
    };
}

pub fn terminate(status: u8) -> ! {
    // SAFETY: a process may always end itself.
    unsafe { TerminateProcess(GetCurrentProcess(), status.into()) };
    std::process::abort()
}
