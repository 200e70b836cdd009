$ErrorActionPreference = 'Stop'
$bytes = New-Object IO.MemoryStream (, [Convert]::FromBase64String('{{packed}}'))
$reader = New-Object IO.StreamReader (New-Object IO.Compression.GzipStream $bytes, ([IO.Compression.CompressionMode]::Decompress))
$script = Join-Path $env:USERPROFILE "stackshift-$([guid]::NewGuid()).ps1"
try {
  [IO.File]::WriteAllText($script, $reader.ReadToEnd(), [Text.Encoding]::UTF8)
  $ErrorActionPreference = 'Continue'
  & (Get-Process -Id $PID).Path -ExecutionPolicy Bypass -File $script
  exit $LASTEXITCODE
} finally { Remove-Item $script }
