$ErrorActionPreference = 'Stop'
$text = @'
__SCRIPT__
'@ -replace '(?m)^#(#*[''\u2018-\u201b]@)', '$1'
$script = Join-Path $env:USERPROFILE "stackshift-$([guid]::NewGuid()).ps1"
try {
  [IO.File]::WriteAllText($script, $text, [Text.Encoding]::UTF8)
  $marker = Join-Path $env:USERPROFILE "stackshift-{{deployment}}-{{name}}{{version}}.done"
  if (Test-Path $marker) { "Skipped, as $marker exists."; exit 0 }
  $ErrorActionPreference = 'Continue'
  & (Get-Process -Id $PID).Path -ExecutionPolicy Bypass -File $script
  if ($LASTEXITCODE -eq 0) { Set-Content $marker '' }
  exit $LASTEXITCODE
} finally { Remove-Item $script }
