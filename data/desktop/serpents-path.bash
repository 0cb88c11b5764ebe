# Completion for serpents-path(6). Commands, options and ids come from the program itself.
# shellcheck shell=bash

_serpents_path_words() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_serpents_path_ask() {
  LC_ALL=C.UTF-8 LANGUAGE='' "${words[0]}" "$@" 2>/dev/null
}

_serpents_path_ids() {
  # Only characters that mean nothing to the shell, since compgen expands its words.
  _serpents_path_words "daily $(_serpents_path_ask list | grep -oE '^[a-z0-9_-]+')"
}

_serpents_path() {
  # shellcheck disable=SC2034 # _init_completion sets them all.
  local cur prev words cword split command='' commands
  _init_completion -s || return

  commands=$(_serpents_path_ask --help | sed -nE 's/^  ([a-z]+)  +[A-Z].*/\1/p')
  if [ "$cword" -gt 1 ] && grep -qxF -- "${words[1]}" <<<"$commands"; then
    command=${words[1]}
  fi

  case $prev in
    --play) _serpents_path_ids ;;
    --content | --record | --output | -o) _filedir ;;
    --seed | --seconds | --games | --tick | --size | --theme) ;;
    *)
      if [[ $cur == -* ]]; then
        _serpents_path_words "$(_serpents_path_ask ${command:+"$command"} --help |
          sed -nE '/--help-/d; s/^  (-., )?(--[a-z-]+).*/\2/p')"
        return
      fi
      case $command in
        show | share | simulate | solve | rate | balance) _serpents_path_ids ;;
        render) _filedir json; _serpents_path_ids ;;
        check | verify) _filedir json ;;
        '')
          _filedir json
          [ "$cword" -gt 1 ] || _serpents_path_words "$commands"
          ;;
      esac
      ;;
  esac
}

complete -F _serpents_path serpents-path
