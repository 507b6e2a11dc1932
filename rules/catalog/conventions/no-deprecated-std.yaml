version: 1
id: no-deprecated-std
summary: Do not use deprecated parts of the standard library.
why: Each was deprecated because it is wrong in some cases or has a better successor.
advice: See the name's documentation for what replaces it.
rule:
  analyzer: forbiddencall
  options:
    calls: [strings.Title, bytes.Title, math/rand.Seed, math/rand.Read, reflect.SliceHeader, reflect.StringHeader, runtime.GOROOT, path/filepath.HasPrefix, net/http.CloseNotifier]
    replace: {os.SEEK_SET: io.SeekStart, os.SEEK_CUR: io.SeekCurrent, os.SEEK_END: io.SeekEnd, reflect.PtrTo: reflect.PointerTo}
examples:
  - {bad: name = strings.Title(name), good: name = strings.ToUpper(name)}
  - {bad: 'f.Seek(0, os.SEEK_END)', good: 'f.Seek(0, io.SeekEnd)'}
