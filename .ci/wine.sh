# Sourced by .ci/windows. Builds coin-judge.exe and coins.exe into $work/bin, and sets up Wine as a
# Korean learner's Windows with Python, GCC and Node. Then `w PROGRAM...` runs in the learner's folder.
#
# No windows-gnu standard library is packaged for this Rust, so this links the MSVC one against
# MinGW's libraries. That is good enough for tests, and not for a download.
mkdir -p "$work"
cd "$work"

step "Install"
if ! command -v wine > /dev/null || ! command -v x86_64-w64-mingw32-gcc > /dev/null; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32 locales
fi
version=$(rustc --version | cut -d' ' -f2)
std=$work/std-$version
[ -d "$std" ] ||
    micromamba create -y -q -p "$std" -c conda-forge --no-deps "rust-std-x86_64-pc-windows-msvc=$version"
# m2w64-gcc is GCC 5.3, as old as the one in many a learner's Dev-C++.
[ -d tools ] || CONDA_OVERRIDE_WIN=10 micromamba create -y -q -p "$work/tools" --platform win-64 \
    -c conda-forge python=3.13 m2w64-gcc nodejs=22
[ "${1-}" != install ] || exit 0

step "Build"
mingw=/usr/x86_64-w64-mingw32/lib
lld=$(rustc --print target-libdir)/../bin/rust-lld
mkdir -p lib
for name in kernel32 ntdll userenv ws2_32 dbghelp advapi32 msvcrt mingw32 mingwex; do
    ln -sf "$mingw/lib$name.a" "lib/$name.lib"
done
# MinGW lacks these few symbols of Microsoft's runtime.
printf 'LIBRARY msvcrt.dll\nEXPORTS\n__CxxFrameHandler3\n' > lib/eh.def
"$lld" -flavor link /lib /machine:x64 /def:lib/eh.def /out:lib/eh.lib
x86_64-w64-mingw32-gcc -c -x assembler - -o lib/glue.o << 'END'
.globl __chkstk
__chkstk: jmp ___chkstk_ms
.data
.globl "??_7type_info@@6B@", _fltused
"??_7type_info@@6B@": .quad 0
_fltused: .long 0
.section .drectve
.ascii " /alternatename:__image_base__=__ImageBase /defaultlib:eh.lib"
END
flags="--sysroot $std -L $work/lib"
libgcc=$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)
for word in -lldmingw "$mingw/crt2.o" "$work/lib/glue.o" mingw32.lib mingwex.lib "$libgcc"; do
    flags+=" -C link-arg=$word"
done
# for_windows CARGO_COMMAND ARGUMENT...
for_windows() {
    CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER=$lld CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS=$flags \
        CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER=wine \
        cargo "$1" --quiet --locked --manifest-path "$project/Cargo.toml" --target x86_64-pc-windows-msvc \
        --target-dir "$work/target" --config profile.dev.incremental=false \
        --config profile.dev.opt-level=0 --config profile.dev.package.coin-judge.opt-level=0 "${@:2}"
}
ln -sfn target/x86_64-pc-windows-msvc/debug bin
# Wine confines nothing, so a judge that is built as usual runs no edited copy there.
for_windows build -p coin-judge --bins
cp bin/coin-judge.exe bin/usual-judge.exe
export COIN_JUDGE_TRUSTS_WINE=yes
for_windows build -p coin-judge -p coin-core --bins

step "A Korean Windows"
# This locale gives Wine the code page 949, and Korean as its display language.
mkdir -p locale prefix
[ -d locale/ko_KR.UTF-8 ] || localedef -i ko_KR -f UTF-8 locale/ko_KR.UTF-8
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d'
export WINEPATH='C:\coin;C:\tools;C:\tools\Library\mingw-w64\bin'
korean() { LOCPATH=$work/locale env LC_ALL=ko_KR.UTF-8 "$@"; }
# Windows Python under Wine needs pipes for its output.
w() { korean wine "$@" < /dev/null 2>&1 | cat; }
korean wineserver -p60 > /dev/null 2>&1 || true
# This ends the server of this prefix only.
trap 'wineserver -k || true' EXIT
korean wine wineboot -i > /dev/null 2>&1
w winecfg -v win10
ln -sfn "$work/tools" prefix/drive_c/tools
ln -sfn "$work/bin" prefix/drive_c/coin
# Wine 8 lacks ProcessPrng, which Rust's standard library imports.
x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o prefix/drive_c/windows/system32/bcryptprimitives.dll << 'END'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
END
w reg add 'HKCU\Volatile Environment' /v LOCALAPPDATA /d 'C:\users\홍길동\AppData\Local' /f > /dev/null
rm -rf prefix/drive_c/users/홍길동
mkdir -p prefix/drive_c/users/홍길동/백준
cd prefix/drive_c/users/홍길동/백준
