"use client";

export { Crash as default } from "../shared/frame/crash.tsx";
